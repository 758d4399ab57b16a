// Turns the page into new HTML while keeping every element that is still there, so that focus,
// live regions, running animations and a click in progress all survive a redraw.
import { isEcho } from "./forms.js";

const keyOf = (node) => `${node.nodeName}:${node.dataset?.key ?? ""}`;

// The last `data-kept` child to leave each parent. If its key comes back, so does whatever was typed into it.
const setAside = new WeakMap();

export function morph(root, html) {
  const wanted = Object.assign(document.createElement("template"), { innerHTML: html });
  morphChildren(root, wanted.content);
}

function morphChildren(parent, wanted) {
  const spare = new Map();
  const absent = setAside.get(parent);
  for (const node of [...meaningful(parent), ...(absent && !absent.parentNode ? [absent] : [])]) {
    if (!spare.has(keyOf(node))) spare.set(keyOf(node), []);
    spare.get(keyOf(node)).push(node);
  }
  const children = meaningful(wanted).map((node) => {
    const old = spare.get(keyOf(node))?.shift();
    if (old) morphNode(old, node);
    return old ?? node;
  });
  // Removing first means that the elements which stay are not moved, which would take their focus.
  const kept = new Set(children);
  for (const node of [...parent.childNodes].filter((each) => !kept.has(each))) {
    if (node.hasAttribute?.("data-kept")) setAside.set(parent, node);
    node.remove();
  }
  children.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

// A template's indentation is dropped, or it would be matched in place of real text.
function meaningful(parent) {
  const nodes = [...parent.childNodes];
  const isBlank = (node) => node.nodeType === Node.TEXT_NODE && !node.data.trim();
  const isProse = parent.matches?.("p, li, h1, h2, h3");
  return isProse ? nodes : nodes.filter((node) => !isBlank(node));
}

function morphNode(old, node) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== node.data) old.data = node.data;
    return;
  }
  if (old.isEqualNode(node)) return;
  // A field keeps what the learner has entered, unless the kernel has changed its own mind about it.
  if (old.nodeName === "INPUT" && old.defaultChecked !== node.defaultChecked) old.checked = node.defaultChecked;
  if (old.matches("input, textarea") && old.defaultValue !== node.defaultValue && !isEcho(old, node.defaultValue)) {
    old.value = node.defaultValue;
  }
  if (old.hasAttribute("data-opens")) node.setAttribute("aria-expanded", old.getAttribute("aria-expanded"));
  if (old.nodeName === "DETAILS") node.open = old.open;
  for (const { name } of [...old.attributes]) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  morphChildren(old, node);
}
