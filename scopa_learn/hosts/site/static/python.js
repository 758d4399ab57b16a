// Starts Pyodide in a worker, and unpacks the site's bundles, which build/bundles.py packs.
import { loadPyodide } from "./pyodide/pyodide.js";

const STANDARD_LIBRARY = "/lib/standard"; // as in build/runtime.py
const RUNTIME = ["pyodide/script", "pyodide/wasm", "python"];
const DOWNLOAD_SHARE = 0.9; // of the wait; the rest is for starting
const here = (name) => new URL(name, import.meta.url).href;
const blobURL = (bytes, type) => URL.createObjectURL(new Blob([bytes], { type }));

async function request(name) {
  const response = await fetch(here(name));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

/** The bytes of a .bin file, with its gzip opened. `onBytes` is told the size of each piece that arrives. */
async function download(name, onBytes = () => {}) {
  const counter = new TransformStream({
    transform(piece, out) {
      onBytes(piece.length);
      out.enqueue(piece);
    },
  });
  const { body } = await request(`${name}.bin`);
  return new Response(body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Counts the bytes of these files as they arrive, and reports each hundredth. Not every host tells a size. */
function meter(names, onProgress) {
  let [total, received, reported] = [Infinity, 0, 0];
  function count(bytes) {
    received += bytes;
    const share = Math.floor((100 * DOWNLOAD_SHARE * received) / total) / 100;
    if (share > reported) onProgress((reported = share));
  }
  request("sizes.json").then((response) => response.json()).then((sizes) => {
    total = names.reduce((sum, name) => sum + sizes[`${name}.bin`], 0);
    count(0);
  }, console.warn);
  return count;
}

function install(files, home, bundle) {
  const bytes = new Uint8Array(bundle);
  const folders = new Set();
  let start = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    const path = name.startsWith("/") ? name : `${home}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) files.mkdirTree(folder);
    folders.add(folder);
    files.writeFile(path, bytes.subarray(start, (start += size)), { canOwn: true });
  }
}

async function boot([script, wasm, library]) {
  const urls = [blobURL(script, "text/javascript"), blobURL(wasm, "application/wasm"), blobURL("")];
  const [scriptURL, wasmURL, emptyURL] = urls;
  const python = await loadPyodide({
    createPyodideModule: (await import(scriptURL)).default,
    indexURL: `${wasmURL}#`, // Pyodide adds the file's name, which after a # changes nothing
    lockFileURL: here("pyodide/pyodide-lock.json"),
    stdLibURL: emptyURL, // the bundle "python" takes its place
    env: { PYTHONPATH: STANDARD_LIBRARY },
    fsInit: (files) => install(files, STANDARD_LIBRARY, library),
  });
  urls.forEach((url) => URL.revokeObjectURL(url));
  return python;
}

function addPackages(python, bundle) {
  install(python.FS, python.runPython("import site; site.getsitepackages()[0]"), bundle);
  python.runPython("import importlib; importlib.invalidate_caches()");
}

/** Pyodide, with these bundles unpacked. `onProgress` is told the share of the wait that is over. */
export async function startPython(bundles, onProgress = () => {}) {
  const count = meter([...RUNTIME, ...bundles], onProgress);
  const downloadAll = (names) => Promise.all(names.map((name) => download(name, count)));
  // Pyodide has the line to itself, and then starts while the bundles arrive.
  const runtime = await downloadAll(RUNTIME);
  const [contents, python] = await Promise.all([downloadAll(bundles), boot(runtime)]);
  for (const bundle of contents) addPackages(python, bundle);
  return python;
}

/** Fetches one more bundle, and unpacks it. */
export async function unpack(python, bundle) {
  addPackages(python, await download(bundle));
}

/** Imports a large module. What that makes is there for good, so the garbage collector need never look at it. */
export function importForGood(python, name) {
  python.runPython("import gc; gc.disable()");
  const module = python.pyimport(name);
  python.runPython("gc.freeze(); gc.enable()");
  return module;
}
