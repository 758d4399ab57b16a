// What a template needs of a browser: its elements, their attributes, and its inline styles and scripts.
import { checkScript } from "./scripts.js";
import { checkStyles } from "./styles.js";
import { data } from "./support.js";

const { elements, global_attributes: globalAttributes } = data.html;
// Hints to a keyboard or a translator, which a browser loses nothing by ignoring.
const HINTS = new Set(["autocapitalize", "autocorrect", "autofocus", "spellcheck", "translate"]);

export function checkTemplate(template, findings) {
  const html = template.replace(/\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}/gs, (jinja) => jinja.replace(/[^\n]/g, " "));
  const lineOf = (found) => html.slice(0, found.index).split("\n").length;
  for (const found of html.matchAll(/<([a-z][a-z0-9]*)((?:"[^"]*"|'[^']*'|[^>])*)>/g)) {
    const [, tag, attributes] = found;
    const line = lineOf(found);
    findings.need(line, `<${tag}>`, elements[tag]);
    for (const [, name, value = ""] of attributes.matchAll(/([a-z][\w-]*)(?:=(?:"([^"]*)"|'[^']*'))?/g)) {
      if (!HINTS.has(name)) findings.need(line, `the attribute ${name}`, elements[tag]?.[name] ?? globalAttributes[name]);
      if (name === "type") findings.need(line, `type="${value}"`, elements[tag]?.[`type_${value}`]);
      if (name === "style") checkStyles(value, findings, { context: "declarationList", line });
    }
  }
  for (const found of html.matchAll(/<(script|style)>(.*?)<\/\1>/gs)) {
    (found[1] === "script" ? checkScript : checkStyles)(found[2], findings, { line: lineOf(found) });
  }
}
