// Shows the frames that the kernel sends and reports what the learner does. It knows no rule of the game.
import { followCurrent, keepFocus, listenToKeys } from "./focus.js";
import { morph } from "./morph.js";
import { glide } from "./motion.js";
import { keepPulse } from "./pulse.js";
import { followRoutes } from "./routes.js";
import { giveVoice } from "./speech.js";
import { fieldsOf, inPieces, listenToTransfers } from "./transfer.js";

function addSprite(sprite) {
  if (document.getElementById("sl-sprite")) return;
  const holder = Object.assign(document.createElement("div"), { id: "sl-sprite", innerHTML: sprite });
  holder.style.cssText = "position:absolute;width:0;height:0;overflow:hidden";
  holder.setAttribute("aria-hidden", "true");
  document.body.append(holder);
}

function render({ model, el }) {
  addSprite(model.get("sprite"));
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
    const isEcho = event.detail > 1 && target?.matches("[data-once]");
    pressed = target;
    if (!target || isStray || isEcho) return;
    const speaksForItself = target.matches("[role=switch], [aria-expanded], .sl-button[aria-pressed], .sl-felt");
    (speaksForItself ? send : ask)({ action: target.dataset.click });
  }, { signal });
  for (const type of ["input", "change", "submit"]) {
    root.addEventListener(type, (event) => {
      event.preventDefault();
      const form = event.target.closest("form");
      if (form?.dataset[type]) (type === "input" ? send : ask)({ action: form.dataset[type], fields: fieldsOf(form) });
    }, { signal });
  }
  root.addEventListener("click", (event) => {
    // A key of a number pad types into its form's field. The key with nothing on it rubs out.
    const key = event.target.closest("[data-types]");
    const field = key?.form.querySelector("input");
    if (!field) return;
    const typed = key.dataset.types ? field.value + key.dataset.types : field.value.slice(0, -1);
    field.value = typed.slice(0, field.maxLength);
  }, { signal });
  root.addEventListener("click", ({ target }) => target.closest("[data-print]") && window.print(), { signal });
  listenToKeys(root, signal);
  listenToTransfers(root, send, signal);

  const showRoute = "route" in model.get("frame") ? followRoutes(root, send, signal) : () => {};
  const withFocus = keepFocus(root, signal);
  const startPulse = keepPulse(root, send, signal);
  const draw = () => {
    const frame = model.get("frame");
    withFocus(() => glide(root, () => morph(root, frame.html)));
    followCurrent(root);
    voice.drawn();
    trouble.textContent = frame.trouble ?? "";
    showRoute(frame);
    startPulse();
  };
  model.on("change:frame", draw);
  model.on("msg:custom", voice.answered);
  draw();
  return () => {
    listeners.abort();
    model.off("change:frame", draw);
    model.off("msg:custom", voice.answered);
  };
}

export default { render };
