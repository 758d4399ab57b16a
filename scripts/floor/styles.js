// What a style sheet needs of a browser. Anything within @supports is allowed.
import { generate, parse, walk } from "css-tree";
import { data, lacking } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

// Touches that a browser can ignore with no harm to the page.
const OPTIONAL = /^(cursor|resize|scrollbar-.*|overscroll-behavior.*|font-family|font-variant-emoji|text-wrap.*)$/;
// The data says when flex boxes got these, whereas grids have always had them.
const GRID_ALIGNMENTS = new Set(["start", "end"]);

// The data files these units under the name of their family.
const UNIT_FAMILIES = { cq: "container_query_length_units", dv: "viewport_percentage_units_dynamic" };

// The data lists each function under the type that it gives, as css.types.color.color-mix.
function* functionsNamed(name, parent = types) {
  for (const [key, child] of Object.entries(parent)) {
    if (key === name) yield child;
    else if (key !== "__compat") yield* functionsNamed(name, child);
  }
}

function needsOfValue(node, property) {
  if (node.type === "Identifier" && GRID_ALIGNMENTS.has(node.name)) return [];
  if (node.type === "Identifier") return [node.name, properties[property]?.[node.name] ?? types.global_keywords[node.name]];
  if (node.type === "Dimension") return [node.unit, types.length[UNIT_FAMILIES[node.unit.slice(0, 2)] ?? node.unit]];
  if (node.type === "Operator" && node.value.trim() === "/" && property === "content") return ["/", properties.content.alt_text];
  if (node.type !== "Function") return [];
  if (node.children.first?.name === "from") return [`${node.name}(from …)`, types.color[node.name]?.relative_syntax];
  const meanings = [...functionsNamed(node.name)];
  return [`${node.name}()`, properties[property]?.[node.name] ?? meanings.find((each) => !lacking(each).length) ?? meanings[0]];
}

function checkDeclaration(node, block, need) {
  const { property } = node;
  if (OPTIONAL.test(property)) return;
  const siblings = block?.children.toArray().filter((each) => each.type === "Declaration") ?? [];
  const prefixes = ["-webkit-", "-moz-"].filter((prefix) => siblings.some((each) => each.property === prefix + property));
  if (!property.startsWith("-")) need(node, property, properties[property], prefixes);
  // A browser drops a value that it does not know and keeps the one before, unless a variable hides it until too late.
  const hasFallback = siblings.slice(0, siblings.indexOf(node)).some((each) => each.property === property);
  if (hasFallback && !property.startsWith("--") && !generate(node.value).includes("var(")) return;
  walk(node.value, (part) => {
    const [name, feature] = needsOfValue(part, property);
    need(part, `${property}: ${name}`, feature, prefixes);
  });
}

/** `context` says what `text` is: a "stylesheet" or a "declarationList". */
export function checkStyles(text, findings, { context = "stylesheet", line = 1 } = {}) {
  const need = (node, ...rest) => findings.need(node.loc?.start.line ?? line, ...rest);
  const onParseError = (error) => context === "stylesheet" && findings.add(error.line, error.message);
  const tree = parse(text, { context, line, positions: true, parseCustomProperty: true, onParseError });
  walk(tree, function (node) {
    switch (node.type) {
      case "Atrule":
        if (node.name === "supports") return walk.skip;
        return node.name === "page" || need(node, `@${node.name}`, atRules[node.name]); // Safari prints with its own margins
      case "Feature":
        return need(node, `(${node.name})`, atRules[node.kind]?.[node.name.replace(/^(min|max)-/, "")]);
      case "FeatureRange":
        return need(node, "a range in a query", atRules[node.kind]?.range_syntax);
      case "Rule":
        return this.rule && need(node, "nesting", selectors.nesting);
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        return node.name.startsWith("-") || need(node, `:${node.name}`, selectors[node.name]);
      case "Nth":
        return node.selector && need(node, ":nth-child(… of …)", selectors["nth-child"].of_syntax);
      case "Declaration":
        return checkDeclaration(node, this.block, need);
    }
  });
}
