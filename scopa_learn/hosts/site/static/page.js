// Runs screen.js with the app's worker in the place of a kernel. `opening` is from the script in index.html.
import { controlled, isLinkUnknown, keepOffline, lookAgain } from "./page_offline.js";
import screen from "./widgets/screen.js";

const PAINT_MS = 250;
const HUNG_MS = 60_000;
const html = document.documentElement;
const el = document.getElementById("sl-site");
const state = { frame: firstPaint(), pictures: [] };
const listeners = {};
let worker, isReady = false;
let greeting = {}; // the first message, which says where the learner is by the time that the worker is ready
let chosenLanguage;

// The app's first page is its visit 1. Over the home page that is no arrival, so the reader keeps their place.
function firstPaint() {
  const paint = opening.paint();
  return { html: paint, route: location.hash.slice(1), visits: Number(html.dataset.paint === "home"), title: document.title };
}

function draw(frame) {
  state.frame = frame;
  listeners["change:frame"]?.();
}

function send(message) {
  if (html.dataset.state === "running") return worker.postMessage({ type: "message", message });
  if (!("route" in message)) return;
  if (isReady) worker.postMessage({ type: "message", message });
  else greeting = { ...greeting, ...message };
  draw(firstPaint());
}

function showFrame({ frame, pictures = state.pictures }) {
  const isFirst = html.dataset.state === "loading";
  html.dataset.state = "running";
  state.pictures = pictures;
  draw(frame);
  opening.remembered(frame.language);
  document.getElementById("sl-footer").classList.toggle("sl-wanted", /^\/?(learn|settings)?\/?$/.test(frame.route) || isLinkUnknown());
  if (isLinkUnknown()) lookAgain();
  if (!isFirst) return;
  if (chosenLanguage) el.querySelector(`.sl-language[lang="${chosenLanguage}"]`)?.click();
  // Until it is painted, the first page has the line and the processor to itself.
  setTimeout(() => {
    worker.postMessage({ type: "shown" });
    keepOffline();
  }, PAINT_MS);
}

function fail(reason, detail) {
  console.error(reason, detail);
  worker.terminate();
  opening.fail(reason);
  keepOffline(); // a newer version may be the cure
}

const handlers = {
  progress({ share }) {
    document.getElementById("sl-progress").value = share;
  },
  ready() {
    isReady = true;
    worker.postMessage({ type: "message", message: greeting });
  },
  frame: showFrame,
  custom: ({ content }) => listeners["msg:custom"](content),
  failed: ({ reason, detail }) => fail(reason === "download" ? reason : "crash", detail),
};

el.replaceChildren();
screen.render({ el, model: { get: (name) => state[name], on(name, listener) { listeners[name] = listener; }, send } });

// The first paint's one button. It is pressed again for the learner when the app can save their choice.
el.addEventListener("click", ({ target }) => {
  if (html.dataset.state !== "loading" || !target.matches(".sl-language")) return;
  html.lang = chosenLanguage = target.lang;
  draw(firstPaint());
});
// Firefox asks the learner, so not before they have done something. The app reads the answer for itself.
addEventListener("click", () => navigator.storage?.persist?.(), { once: true, capture: true });
addEventListener("pageshow", (event) => event.persisted && location.reload());

controlled.then(() => {
  worker = new Worker(new URL("app_worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => handlers[data.type]?.(data);
  // An error with no message is a script that did not arrive.
  worker.onerror = ({ message }) => fail(message ? "crash" : "download", message);
  setTimeout(keepOffline, HUNG_MS);
});
