// Keeps a whole version on the device, and then any newer one. The service worker stores and checks the files.
// A version is started only once its index.html is in the cache "page", which is the last thing done.
const { site, version } = opening;
const PREFIX = `scopa-learn ${site} `;
const SCRIPT = `${site}service_worker.js`;
const PATIENCE_MS = 4000;
const { dataset } = document.documentElement;

const versionOf = (page) => page?.match(/data-version="(\w+)".*<\/html>/s)?.[1];
// The controller may be that of another site, in a folder above this one.
const isControlled = () => navigator.serviceWorker.controller?.scriptURL === SCRIPT;
// A teacher's link may be to a lesson that is newer than this version. No game is on show then, to be interrupted.
export const isLinkUnknown = () => Boolean(document.querySelector("[data-unknown]"));

async function takeControl() {
  // Held for as long as the tab lives, so that no other tab removes its files.
  navigator.locks.request(PREFIX + version, { mode: "shared" }, () => new Promise(() => {}));
  if (isControlled()) return;
  const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", () => isControlled() && resolve()));
  const registration = await navigator.serviceWorker.register(SCRIPT);
  registration.active?.postMessage("claim");
  await changed;
}

async function keepVersion(wanted) {
  const folder = `${site}${wanted}/`;
  const names = Object.keys(await (await fetch(`${folder}files.json`)).json());
  const cache = await caches.open(PREFIX + wanted);
  for (const name of ["files.json", ...names]) {
    if (await cache.match(folder + name)) continue;
    await fetch(folder + name, { method: "HEAD" });
    if (!await cache.match(folder + name)) throw new Error(`${folder}${name} was not kept`);
  }
}

async function keepPublished(pages, cache) {
  const page = await (await fetch(site, { cache })).text();
  if (!versionOf(page)) throw new Error(`${site} is not a whole page of Scopa Learn`);
  await keepVersion(versionOf(page));
  await pages.put(site, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

// Caches are listed as they were made. A later one is an update that was cut short, and will be carried on.
async function removeOlderThan(kept) {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== `${PREFIX}page`);
  for (const name of names.slice(0, names.indexOf(PREFIX + kept))) {
    await navigator.locks.request(name, { ifAvailable: true }, (isUnused) => isUnused && caches.delete(name));
  }
}

function announce() {
  const notice = document.querySelector("#sl-saved p");
  notice.hidden = false;
  notice.onanimationend = () => notice.remove();
}

async function refresh() {
  const pages = await caches.open(`${PREFIX}page`);
  const keptVersion = async () => versionOf(await (await pages.match(site))?.text());
  const before = await keptVersion();
  if (before) {
    // The browser may have dropped a part, which the host may no longer have.
    dataset.offline = await keepVersion(before).then(() => "ready", () => "incomplete");
    await removeOlderThan(before);
    if (!navigator.onLine) return;
  }
  // On a first visit the page has only just been fetched.
  await keepPublished(pages, before || dataset.offline === "incomplete" ? "no-cache" : "force-cache");
  dataset.offline = "ready";
  if (!before) announce();
  if (await keptVersion() !== version) dataset.update = "ready";
}

async function tryToRefresh() {
  dataset.looking = "";
  await navigator.locks.request(`${PREFIX}page`, refresh).catch((error) => {
    console.info(error);
    if (dataset.offline !== "ready") dataset.offline = "incomplete";
  });
  delete dataset.looking;
  if (dataset.update && isLinkUnknown()) location.reload();
}

// There is no service worker over plain http, nor in some private windows.
const control = takeControl().then(() => true, () => false);

/** Resolves once downloads pass through the service worker, so that none is made twice, or if they cannot. */
export const controlled = Promise.race([control, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);

/** Looks for a new version now, if `keepOffline` has looked before. */
export function lookAgain() {
  if (dataset.offline === "ready" && !("looking" in dataset)) tryToRefresh();
}

/** Fetches the rest in the background, and looks for a new version whenever the learner or the network is back. */
export async function keepOffline() {
  if (dataset.offline) return;
  dataset.offline = "unavailable";
  if (!await control) return;
  dataset.offline = "saving";
  tryToRefresh();
  addEventListener("online", tryToRefresh);
  document.addEventListener("visibilitychange", () => document.hidden || tryToRefresh());
}
