// The keyboard never loses its place, though the card that had the focus has just been played.

const askingForFocus = (root) => [...root.querySelectorAll("[data-autofocus]")].at(-1);

// An empty hand holds the focus itself until the next deal.
const home = (root) => root.querySelector("[data-home] button") ?? root.querySelector("[data-home][tabindex]");
const top = (root) => root.querySelector("h1[tabindex]") ?? root.querySelector("main");

export function keepFocus(root, signal) {
  let adrift = false;
  // A notebook has many steps, and one that the learner has left must not take the focus back.
  document.addEventListener("focusin", () => { adrift = false; }, { signal });
  return (redraw) => {
    const inside = root.contains(document.activeElement);
    const asked = askingForFocus(root);
    const page = root.querySelector("main:has(*)");
    redraw();
    const asking = askingForFocus(root);
    const focused = document.activeElement;
    const arrived = page && !page.isConnected && (inside || focused === document.body);
    const lost = (inside || adrift) && focused === document.body;
    const dealt = inside && focused.matches("[data-home]") && focused !== home(root);
    if (!arrived && !lost && !dealt && !(inside && asking && asking !== asked)) {
      adrift = false;
      return;
    }
    const target = asking ?? home(root) ?? top(root);
    target?.focus({ preventScroll: true });
    adrift = !target;
  };
}

// A strip that scrolls sideways keeps its current item in the middle, and holds one tab stop.
const followed = new WeakMap();

export function followCurrent(root) {
  for (const strip of root.querySelectorAll("[data-follow]")) {
    const item = strip.querySelector("[aria-current]");
    if (!item || followed.get(strip) === item) continue;
    followed.set(strip, item);
    strip.scrollLeft = item.offsetLeft - (strip.clientWidth - item.offsetWidth) / 2;
    if (strip.contains(document.activeElement)) item.focus({ preventScroll: true });
  }
}

// A key presses the button that names it in aria-keyshortcuts, even before anything has the focus.
function pressShortcut(root, event) {
  const { target, key } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!(root.contains(target) || target === document.body) || target.matches("input, textarea, select")) return;
  const button = root.querySelector(`[aria-keyshortcuts="${CSS.escape(key ?? "")}"]`);
  if (!button) return;
  event.preventDefault();
  event.stopPropagation();
  button.click();
}

export function listenToKeys(root, signal) {
  document.addEventListener("keydown", (event) => pressShortcut(root, event), { signal, capture: true });
  root.addEventListener("keydown", (event) => {
    if (event.key === "Escape") root.querySelector("[data-escape]")?.click();
    // A notebook's own key handling can swallow the browser's submit on Enter.
    if (event.key === "Enter" && !event.isComposing && event.target.matches("form[data-submit] input:not([type])")) {
      event.preventDefault();
      event.stopPropagation();
      event.target.form.requestSubmit();
    }
    const group = event.target.closest("[role=group]");
    if (!group?.querySelector("button") || !event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    const step = ["ArrowRight", "ArrowDown"].includes(event.key) ? 1 : -1;
    const next = (items, item) => items.at((items.indexOf(item) + step) % items.length);
    if (["ArrowLeft", "ArrowRight"].includes(event.key)) {
      next([...group.querySelectorAll("button")], event.target).focus();
    } else {
      const other = next([...root.querySelectorAll("[role=group]:has(button)")], group);
      (other.querySelector("[aria-pressed=true]") ?? other.querySelector("button")).focus();
    }
  }, { signal });
}
