// Shows the frames that the kernel sends and reports what the learner does. It knows no rule of the game.
import { followCurrent, keepFocus, listenToKeys, revealNew } from "./focus.js";
import { keepUnsent, listenToForms } from "./forms.js";
import { install } from "./install.js";
import { listenToMenus } from "./menu.js";
import { morph } from "./morph.js";
import { glide } from "./motion.js";
import { followSlides } from "./projector.js";
import { pronounce } from "./pronounce.js";
import { keepPulse } from "./pulse.js";
import { followRoutes } from "./routes.js";
import { followSizes } from "./sizes.js";
import { makeSounds } from "./sound.js";
import { giveVoice } from "./speech.js";
import { inPieces, listenToTransfers } from "./transfer.js";

function render({ model, el, assets }) {
  if (assets) install(assets); // the static site's page has them already
  el.classList.add("sl-screen");
  el.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes Enter and the arrows for itself
  const root = el.appendChild(document.createElement("div"));
  const trouble = el.appendChild(Object.assign(document.createElement("p"), { className: "sl-trouble" }));
  trouble.setAttribute("role", "alert");

  const listeners = new AbortController();
  const { signal } = listeners;
  const sender = Math.random().toString(36).slice(2);
  let count = 0;
  const send = inPieces((message) => model.send({ sender, count: ++count, moment: model.get("frame").moment, ...message }));

  const voice = giveVoice(root, signal);
  // The kernel says when it has answered, so that a status that stays the same can be spoken again.
  const ask = (message) => {
    voice.asking();
    send({ ...message, receipt: true });
  };

  let pressed;
  root.addEventListener("click", (event) => {
    if (event.target.matches("[data-reading]")) return; // not a tap on the felt beneath it
    const target = event.target.closest("[data-click]");
    // The second half of a double click on a button was not meant for whatever has taken its place.
    const isStray = event.detail > 1 && target !== pressed && pressed?.matches(".sl-button, .sl-choice");
    const isRepeat = event.detail > 1 && target?.matches("[data-once]");
    pressed = target;
    if (!target || isStray || isRepeat) return;
    const speaksForItself = target.matches("[role=switch], [aria-expanded], .sl-button[aria-pressed], .sl-felt");
    (speaksForItself ? send : ask)({ action: target.dataset.click });
  }, { signal });
  root.addEventListener("click", ({ target }) => target.closest("[data-print]") && window.print(), { signal });
  listenToForms(root, send, ask, signal);
  listenToKeys(root, signal);
  listenToMenus(root, signal);
  listenToTransfers(root, send, signal);

  const showRoute = "route" in model.get("frame") ? followRoutes(root, send, signal) : () => {};
  const restoreUnsent = "route" in model.get("frame") ? keepUnsent(root, signal) : () => {};
  const withFocus = keepFocus(root, signal);
  const startPulse = keepPulse(root, send, signal);
  const fitScreen = followSlides(root, signal);
  const fitSizes = followSizes(el, signal);
  const draw = () => {
    const frame = model.get("frame");
    const html = frame.html.replace(/(<img [^<>]*src=")sl-picture:(\d+)/g, (_, start, number) => start + model.get("pictures")[number]);
    withFocus(() => glide(root, () => {
      morph(root, html);
      fitSizes();
    }));
    fitScreen();
    followCurrent(root);
    revealNew(root);
    voice.drawn();
    trouble.textContent = frame.trouble ?? "";
    showRoute(frame);
    restoreUnsent();
    startPulse();
  };
  const playSound = makeSounds(root, signal), sayInItalian = pronounce(el, signal);
  const hear = ({ sound, say }) => (sound ? playSound(sound) : say ? sayInItalian(say) : voice.answered());
  model.on("change:frame", draw);
  model.on("msg:custom", hear);
  draw();
  return () => {
    listeners.abort();
    model.off("change:frame", draw);
    model.off("msg:custom", hear);
  };
}

export default { render };
