// Reports forms to the kernel. One with `data-input` is reported at each keystroke, so that whatever is
// clicked next, the kernel already has the text. It may write that text back into the field as it draws.
import { fieldsOf } from "./transfer.js";

// By the time that a text comes back, the learner may have typed more.
const awaited = new WeakMap();

/** Whether `value`, which the kernel has drawn into `field`, is only what was typed there a moment ago. */
export function isEcho(field, value) {
  const typed = awaited.get(field) ?? [];
  const place = typed.indexOf(value);
  typed.splice(0, place < 0 ? typed.length : place + 1);
  return place >= 0;
}

export function listenToForms(root, send, ask, signal) {
  for (const type of ["input", "change", "submit"]) {
    root.addEventListener(type, (event) => {
      event.preventDefault();
      const { target } = event, form = target.closest("form");
      if (!form?.dataset[type]) return;
      if (type === "input") awaited.set(target, [...(awaited.get(target) ?? []), target.value]);
      (type === "input" ? send : ask)({ action: form.dataset[type], fields: fieldsOf(form) });
    }, { signal });
  }
  root.addEventListener("click", (event) => {
    // A key of a number pad types into its form's field. The key with nothing on it rubs out.
    const key = event.target.closest("[data-types]");
    const field = key?.form.querySelector("input");
    if (!field) return;
    const typed = key.dataset.types ? field.value + key.dataset.types : field.value.slice(0, -1);
    field.value = typed.slice(0, field.maxLength);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }, { signal });
}

const UNSENT = "sl-unsent";

// What is typed in a `data-unsent` field outlives a reload of its tab. Call the result after each redraw.
export function keepUnsent(root, signal) {
  const field = () => root.querySelector("[data-unsent]:enabled");
  let kept;
  try {
    kept = JSON.parse(sessionStorage.getItem(UNSENT));
    sessionStorage.removeItem(UNSENT);
  } catch {
    return () => {}; // storage is blocked
  }
  const keep = () => sessionStorage.setItem(UNSENT, JSON.stringify(kept ?? { href: location.href, text: field()?.value }));
  addEventListener("pagehide", keep, { signal });
  document.addEventListener("visibilitychange", keep, { signal }); // a phone drops a tab without warning
  return () => {
    if (!kept?.text || kept.href !== location.href) kept = undefined;
    if (!kept || !field()) return;
    field().value = kept.text;
    kept = undefined;
    field().dispatchEvent(new Event("input", { bubbles: true }));
    const folded = field().closest("[hidden][id]");
    if (folded) root.querySelector(`[aria-controls="${folded.id}"]`)?.click();
  };
}
