// Answers from the device whatever it has kept, and keeps each file of a version as it passes.
// It belongs to no version: page_offline.js decides which are fetched, which is started and which are removed.
const SITE = self.registration.scope;
const PREFIX = `scopa-learn ${SITE} `; // of this site's caches: one for each version, and "page"
const LIST = "files.json";
const TYPES = { js: "text/javascript", mjs: "text/javascript", css: "text/css", wasm: "application/wasm", html: "text/html; charset=utf-8" };
// A worker obeys no policy but the one that comes with its own script. Pyodide links libraries with eval.
const POLICY = "default-src 'self' blob: data: 'unsafe-eval'; style-src 'unsafe-inline'";

const downloads = new Map(); // by address, while they last

function withHeaders(body, name) {
  const type = TYPES[name.split(".").pop()] ?? "application/octet-stream";
  return new Response(body, { headers: { "Content-Type": type, "Content-Security-Policy": POLICY } });
}

const kept = (cache, path) => caches.match(SITE + path, { cacheName: PREFIX + cache, ignoreVary: true });

async function isWhole(version, name, bytes) {
  if (name === LIST) return new Response(bytes).json().then(() => true, () => false);
  const digests = await (await file(version, LIST).whole).json();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return digests[name] === Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Most of a new version, such as Python itself, is the same as in the last.
async function fromOtherVersion(version, name) {
  for (const cache of await caches.keys()) {
    const other = cache.slice(PREFIX.length);
    const copy = name !== LIST && cache.startsWith(PREFIX) && await kept(other, `${other}/${name}`);
    if (copy && await isWhole(version, name, await copy.clone().arrayBuffer())) return copy;
  }
  return undefined;
}

async function fromHost(version, name, cache) {
  const response = await fetch(`${SITE}${version}/${name}`, { cache });
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

async function keep(version, name, response) {
  const bytes = await response.arrayBuffer();
  if (!await isWhole(version, name, bytes)) throw new Error(`${version}/${name} is damaged`);
  const whole = withHeaders(bytes, name);
  // On a full device the file is still of use now. The page sees that it was not kept, and says so.
  await caches.open(PREFIX + version).then((cache) => cache.put(`${SITE}${version}/${name}`, whole.clone())).catch(console.warn);
  return whole;
}

function download(version, name, cache) {
  const again = () => fromHost(version, name, "reload"); // the browser's cache may hold a damaged copy
  const arriving = fromOtherVersion(version, name).then((copy) => copy ?? fromHost(version, name, cache)).catch(again);
  const whole = arriving.then((response) => keep(version, name, response.clone()).catch(async () => keep(version, name, await again())));
  return { arriving, whole };
}

/** A file as it is `arriving`, and once it is `whole` and kept. All who ask meanwhile share one download. */
function file(version, name, cache = "force-cache") {
  const path = `${version}/${name}`;
  if (!downloads.has(path)) {
    const found = kept(version, path).then((copy) => (copy ? { arriving: copy, whole: copy } : download(version, name, cache)));
    downloads.set(path, found);
    found.then(({ whole }) => whole).catch(console.warn).then(() => downloads.delete(path));
  }
  const found = downloads.get(path);
  const copyOf = async (stage) => (await (await found)[stage]).clone();
  return { get arriving() { return copyOf("arriving"); }, get whole() { return copyOf("whole"); } };
}

async function answerFile(event, version, name) {
  const copy = await kept(version, `${version}/${name}`);
  if (copy) return copy;
  // HEAD is how the page asks for a file to be kept. Any other is used as it arrives, so it must not be stale.
  const isToKeep = event.request.method === "HEAD";
  const { arriving, whole } = file(version, name, isToKeep ? "force-cache" : "no-cache");
  event.waitUntil(Promise.allSettled([arriving, whole]));
  return isToKeep ? whole.then(() => new Response()) : withHeaders((await arriving).body, name);
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(SITE) || !["GET", "HEAD"].includes(request.method)) return;
  const path = request.url.slice(SITE.length).replace(/[?#].*/, "");
  const [, version, name] = path.match(/^([0-9a-f]{12})\/(.+)/) ?? [];
  const isPage = request.mode === "navigate" && ["", "index.html"].includes(path);
  if (version) {
    event.respondWith(answerFile(event, version, name).catch(() => (request.method === "HEAD" ? Response.error() : fetch(request))));
  } else if (isPage) {
    event.respondWith(kept("page", "").catch(console.warn).then((page) => page ?? fetch(request)));
  } else if (/^(manifest\.json|icon-\d+\.png)$/.test(path)) {
    event.respondWith(keptOnceSeen(request, path));
  }
});

async function keptOnceSeen(request, path) {
  try {
    const response = await fetch(request);
    if (response.ok) (await caches.open(`${PREFIX}page`)).put(SITE + path, response.clone()).catch(console.warn);
    return response;
  } catch {
    return await kept("page", path) ?? Response.error();
  }
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(self.clients.claim())); // after a forced reload
