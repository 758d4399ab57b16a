// Starts Pyodide in a worker, and unpacks the site's bundles among its packages.
import { loadPyodide } from "./pyodide/pyodide.mjs";

async function download(bundle) {
  const response = await fetch(new URL(`${bundle}.zip`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.arrayBuffer();
}

function install(python, archive) {
  python.unpackArchive(archive, "zip", { extractDir: python.runPython("import site; site.getsitepackages()[0]") });
  python.runPython("import importlib; importlib.invalidate_caches()");
}

/** Pyodide, with these bundles unpacked. `onProgress` is told the share that is done, from 0 to 1. */
export async function startPython(bundles, onProgress = () => {}) {
  const parts = [loadPyodide({ indexURL: new URL("pyodide/", import.meta.url).href }), ...bundles.map(download)];
  let done = 0;
  const counted = parts.map((part) => part.finally(() => onProgress(++done / parts.length)));
  const [python, ...archives] = await Promise.all(counted);
  for (const archive of archives) install(python, archive);
  return python;
}

/** Fetches one more bundle, and unpacks it. */
export async function unpack(python, bundle) {
  install(python, await download(bundle));
}
