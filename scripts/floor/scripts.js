// What a script needs of a browser. A method that is called as `thing.method?.()` is allowed.
import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { data, lacking } from "./support.js";

const { builtins, classes, regular_expressions: expressions } = data.javascript;
const GLOBALS = { ...data.api, ...data.api.Window, ...builtins };
const INSTANCES = { console: data.api.console, document: data.api.Document, navigator: data.api.Navigator, window: GLOBALS, globalThis: GLOBALS };
// The floor has all the syntax of this edition but for static blocks and lookbehind, which are checked below.
const EDITION = 2022;

// A value's type is unknown, so a member counts as lacking only if every interface that has one of that name lacks it.
const MEMBERS = new Map();
for (const owner of [...Object.values(data.api), ...Object.values(builtins)]) {
  for (const [name, member] of Object.entries(owner)) {
    if (!MEMBERS.has(name) || lacking(member).length < lacking(MEMBERS.get(name)).length) MEMBERS.set(name, member);
  }
}

// Names of the app's own, Jupyter's and Pyodide's, which happen to be those of something new too.
const OUR_NAMES = new Set(["destroy", "install", "reconnect", "run"]);

const own = (parent, name) => (parent && Object.hasOwn(parent, name) ? parent[name] : undefined);

function memberUsed({ object, property: { name } }) {
  if (object.property?.name === "dataset") return undefined;
  const owner = own(INSTANCES, object.name) ?? (/^[A-Z]/.test(object.name) ? own(GLOBALS, object.name) : undefined);
  return own(owner, `${name}_static`) ?? own(owner, name) ?? (OUR_NAMES.has(name) ? undefined : MEMBERS.get(name));
}

export function checkScript(text, findings, { line = 1 } = {}) {
  const at = (node) => node.loc.start.line + line - 1;
  const edition = text.startsWith("/* ES5 */") ? 5 : EDITION; // for browsers below the floor
  let tree;
  try {
    tree = parse(text, { ecmaVersion: edition, sourceType: edition > 5 ? "module" : "script", locations: true });
  } catch (error) {
    return findings.add(error.loc.line + line - 1, `${error.message}, in ES${edition}`);
  }
  fullAncestor(tree, (node, _state, ancestors) => {
    const parent = ancestors.at(-2);
    const isOptional = parent?.optional && (parent.callee ?? parent.object) === node;
    const words = node.type === "TemplateElement" ? node.value.cooked : node.value;
    if (node.type === "MemberExpression" && !node.computed && !isOptional) {
      findings.need(at(node), node.property.name, memberUsed(node));
    } else if (node.type === "Identifier" && (parent.callee === node || /^[A-Z]/.test(node.name)) && !OUR_NAMES.has(node.name)) {
      findings.need(at(node), node.name, own(GLOBALS, node.name));
    } else if (node.type === "StaticBlock") {
      findings.need(at(node), "static {}", classes.static.initialization_blocks);
    } else if (node.regex && /\(\?<[=!]/.test(node.regex.pattern)) {
      findings.need(at(node), "(?<=…)", expressions.lookbehind_assertion);
    } else if (typeof words === "string") {
      // Any text may end up as a selector.
      for (const [name] of words.matchAll(/:[a-z-]+/g)) findings.need(at(node), name, own(data.css.selectors, name.slice(1)));
    }
  });
}
