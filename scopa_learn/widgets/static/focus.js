// The keyboard never loses its place, though the card that had the focus has just been played.

const askingForFocus = (root) => [...root.querySelectorAll("[data-autofocus]")].at(-1);

const isShown = (element) => element?.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
const controls = (parent) => [...parent.querySelectorAll("a[href], button:not([tabindex='-1']), summary")];

// An empty hand holds the focus itself until the next deal.
const HOMES = ["[data-home] button[aria-pressed=true]", "[data-home] button", "[data-home][tabindex]"];
const home = (root) => HOMES.map((selector) => root.querySelector(selector)).find(isShown);
const top = (root) => root.querySelector("h1[tabindex]") ?? root.querySelector("main");

// Call it before a redraw, and its result afterwards to find the control that now stands where `element` did.
function markPlace(root, element) {
  const heading = top(root)?.textContent;
  const around = [];
  for (let parent = element.parentElement; parent && parent !== root; parent = parent.parentElement) {
    const earlier = controls(parent).filter((each) => each.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);
    around.push([parent, earlier.length]);
  }
  return () => {
    if (top(root)?.textContent !== heading) return undefined; // a new heading is news
    for (const [parent, place] of around) {
      const all = controls(parent);
      const near = all.slice(place).find(isShown) ?? all.findLast(isShown);
      if (near) return near;
    }
    return undefined;
  };
}

// The page stays still for a finger or a mouse, and a text that takes the focus is read from the top.
function reveal(target) {
  if (!target?.matches(":focus-visible:not(main, [data-autofocus][tabindex])")) return;
  const whole = target.closest(".sl-hand") ?? target; // the card itself may still be gliding
  const box = whole.getBoundingClientRect();
  if (box.top < 0 || box.bottom > innerHeight) whole.scrollIntoView({ block: "nearest" });
}

export function keepFocus(root, signal) {
  let adrift = false;
  let opener; // the action that brought up whatever has taken the focus, such as "Are you sure?"
  // A notebook has many steps, and one that the learner has left must not take the focus back.
  document.addEventListener("focusin", () => { adrift = false; }, { signal });
  return (redraw) => {
    const before = document.activeElement;
    const inside = root.contains(before);
    const nearby = inside && before.matches(":focus-visible") ? markPlace(root, before) : () => undefined;
    const asked = askingForFocus(root);
    const page = root.querySelector("main > *")?.parentElement;
    redraw();
    const asking = askingForFocus(root);
    const focused = document.activeElement;
    const arrived = page && !page.isConnected && (inside || focused === document.body);
    // The browser is slow to take the focus from what a style has hidden.
    const lost = focused === document.body ? inside || adrift : inside && !isShown(focused);
    const dealt = inside && focused.matches("[data-home]") && focused !== home(root);
    const called = inside && asking && asking !== asked;
    if (!arrived && !lost && !dealt && !called) {
      adrift = false;
      return;
    }
    const back = () => controls(root).find((each) => opener && each.dataset.click === opener && isShown(each)) ?? nearby();
    const target = (isShown(asking) ? asking : home(root)) ?? (arrived ? undefined : back()) ?? top(root);
    opener = called ? before.dataset.click : undefined;
    target?.focus({ preventScroll: true });
    adrift = !target;
    queueMicrotask(() => reveal(target)); // after a new page has scrolled to its top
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

// What opens far from the button that asked for it is brought into sight, once.
const revealed = new WeakSet();

export function revealNew(root) {
  for (const element of root.querySelectorAll("[data-reveal]")) {
    if (!revealed.has(element)) element.scrollIntoView({ block: "nearest" });
    revealed.add(element);
  }
}

// A key presses the button that names it in aria-keyshortcuts, even before anything has the focus.
function pressShortcut(root, event) {
  const { target, key } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const isWholePage = !root.closest(".sl-widget"); // a notebook's widget shares the keys with others
  if (!(root.contains(target) || (isWholePage && target === document.body)) || target.matches("input, textarea, select")) return;
  const button = root.querySelector(`[aria-keyshortcuts="${CSS.escape(key ?? "")}"]`);
  if (!button) return;
  event.preventDefault();
  event.stopPropagation();
  button.click();
}

export function listenToKeys(root, signal) {
  document.addEventListener("keydown", (event) => pressShortcut(root, event), { signal, capture: true });
  root.addEventListener("keydown", (event) => {
    // A key that is held down was not meant for the button that has inherited the focus.
    if (event.key === "Enter" && event.repeat && event.target.matches("a, button")) event.preventDefault();
    // "Are you sure?" is answered before anything else is closed.
    if (event.key === "Escape") (root.querySelector("[data-escape][data-autofocus]") ?? root.querySelector("[data-escape]"))?.click();
    // A notebook's own key handling can swallow the browser's submit on Enter.
    if (event.key === "Enter" && !event.isComposing && event.target.matches("form[data-submit] input:not([type])")) {
      event.preventDefault();
      event.stopPropagation();
      const { form } = event.target;
      if (form.noValidate || form.reportValidity()) form.dispatchEvent(new Event("submit", { bubbles: true }));
    }
    const group = event.target.closest("[role=group]");
    if (!group?.querySelector("button") || !event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    event.preventDefault();
    const step = ["ArrowRight", "ArrowDown"].includes(event.key) ? 1 : -1;
    const next = (items, item) => items.at((items.indexOf(item) + step) % items.length);
    const row = [...group.querySelectorAll("button")];
    if (["ArrowLeft", "ArrowRight"].includes(event.key)) {
      next(row, event.target).focus();
    } else if (group.parentElement.matches("[data-columns]")) {
      next([...group.parentElement.querySelectorAll("[role=group]")], group).children[row.indexOf(event.target)].focus();
    } else {
      const other = next([...root.querySelectorAll("[role=group]")].filter((each) => each.querySelector("button")), group);
      (other.querySelector("[aria-pressed=true]") ?? other.querySelector("button")).focus();
    }
  }, { signal });
}
