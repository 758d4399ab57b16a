// A slide fills the screen where the browser allows it, and answers to the keys that clickers send.

const KEYS = { PageDown: "forward", ArrowRight: "forward", ArrowDown: "forward", " ": "forward", PageUp: "back", ArrowLeft: "back", ArrowUp: "back", Escape: "leave" };

const isFull = () => Boolean(document.fullscreenElement?.isConnected);

// Call the result after each redraw.
export function followSlides(root, signal) {
  const control = (name) => root.querySelector(`[data-clicker="${name}"]`);
  let isOurs = false; // the screen is full because we asked
  let wasShown = false;

  const offerFullScreen = () => {
    if (control("fill")) control("fill").hidden = isFull() || !("requestFullscreen" in document.documentElement);
  };

  root.addEventListener("click", (event) => {
    if (!event.target.closest("[data-fullscreen]") || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // Refused, as on an iPhone, the slide still fills the window.
    document.documentElement.requestFullscreen?.().then(() => { isOurs = true; }, () => {});
  }, { signal });

  // The browser keeps Escape for itself while the screen is full.
  document.addEventListener("fullscreenchange", () => {
    offerFullScreen();
    if (isFull() || !isOurs) return;
    isOurs = false;
    control("leave")?.click();
  }, { signal });

  document.addEventListener("keydown", (event) => {
    const { key, target } = event, button = control(KEYS[key]);
    if (!button || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (!root.contains(target) && target !== document.body) return;
    if (key === " " && target.matches("button")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) button.click(); // a key that is held down must not run on to the answer
  }, { signal, capture: true });

  return () => {
    const isShown = Boolean(control("leave"));
    offerFullScreen();
    if (wasShown && !isShown && isOurs) {
      isOurs = false;
      document.exitFullscreen?.();
    }
    wasShown = isShown;
  };
}
