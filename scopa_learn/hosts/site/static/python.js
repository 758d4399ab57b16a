// Starts Pyodide in a worker, and unpacks the site's bundles, which build/bundles.py packs.
import { loadPyodide } from "./pyodide/pyodide.js";

const STANDARD_LIBRARY = "/lib/standard"; // as in build/runtime.py
const DOWNLOAD_SHARE = 0.85; // of the wait; the rest is for starting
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

/** Downloads them all at once, and reports each hundredth. Not every host tells a file's size. */
async function downloadAll(names, onProgress) {
  let [total, received, reported] = [Infinity, 0, 0];
  function count(bytes) {
    received += bytes;
    const share = Math.floor((100 * DOWNLOAD_SHARE * received) / total) / 100;
    if (share > reported) onProgress((reported = share));
  }
  async function measure() {
    const sizes = await (await request("sizes.json")).json();
    total = names.reduce((sum, name) => sum + sizes[`${name}.bin`], 0);
    count(0);
  }
  const [, ...files] = await Promise.all([measure(), ...names.map((name) => download(name, count))]);
  return files;
}

function install(files, sitePackages, bundle) {
  const bytes = new Uint8Array(bundle);
  const folders = new Set();
  let start = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    const path = name.startsWith("/") ? name : `${sitePackages}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) files.mkdirTree(folder);
    folders.add(folder);
    files.writeFile(path, bytes.subarray(start, (start += size)), { canOwn: true });
  }
}

/** Pyodide, with these bundles unpacked. `onProgress` is told the share of the wait that is over. */
export async function startPython(bundles, onProgress = () => {}) {
  // All arrives before Pyodide starts, which would wait for ever for a part that fails.
  const names = ["pyodide/script", "pyodide/wasm", "python", ...bundles];
  const [script, wasm, ...contents] = await downloadAll(names, onProgress);
  const urls = [blobURL(script, "text/javascript"), blobURL(wasm, "application/wasm"), blobURL("")];
  const [scriptURL, wasmURL, emptyURL] = urls;
  const python = await loadPyodide({
    createPyodideModule: (await import(scriptURL)).default,
    indexURL: `${wasmURL}#`, // Pyodide adds the file's name, which after a # changes nothing
    lockFileURL: here("pyodide/pyodide-lock.json"),
    stdLibURL: emptyURL, // the bundle "python" takes its place
    env: { PYTHONPATH: STANDARD_LIBRARY },
    fsInit: (files, { sitePackages }) => contents.forEach((bundle) => install(files, sitePackages, bundle)),
  });
  urls.forEach((url) => URL.revokeObjectURL(url));
  onProgress((1 + DOWNLOAD_SHARE) / 2);
  return python;
}

/** Fetches one more bundle, and unpacks it. */
export async function unpack(python, bundle) {
  const contents = await download(bundle);
  install(python.FS, python.runPython("import site; site.getsitepackages()[0]"), contents);
  python.runPython("import importlib; importlib.invalidate_caches()");
}
