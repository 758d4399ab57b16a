// A button with `data-opens` shows and hides the menu of that id. Its aria-expanded is all the state there is.

export function listenToMenus(root, signal) {
  const opener = () => root.querySelector("[data-opens][aria-expanded=true]");
  const closeUnlessIn = ({ target }) => {
    const button = opener();
    if (!button || button.contains(target) || document.getElementById(button.dataset.opens).contains(target)) return;
    button.setAttribute("aria-expanded", "false");
  };
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-opens]");
    button?.setAttribute("aria-expanded", String(button !== opener()));
  }, { signal });
  // An open menu would lie over whatever a finger or Tab reaches next.
  for (const type of ["pointerdown", "focusin"]) document.addEventListener(type, closeUnlessIn, { signal });
  document.addEventListener("keydown", (event) => {
    const button = opener();
    if (event.key !== "Escape" || !button) return;
    event.stopPropagation();
    button.setAttribute("aria-expanded", "false");
    button.focus();
  }, { signal, capture: true });
}
