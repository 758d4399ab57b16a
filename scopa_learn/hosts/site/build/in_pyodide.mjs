// Runs FOLDER/script.py in Pyodide, which sees that folder as /work: node in_pyodide.mjs PYODIDE FOLDER
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodide, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")));
const env = {
  PYTHONHASHSEED: "0", // the same source compiles to the same bytes, so the site keeps its version
  PYTHONNODEBUGRANGES: "1", // tracebacks name lines but not columns, which would take much room
};
const python = await loadPyodide({ indexURL: pyodide, env });
python.mountNodeFS("/job", folder);
try {
  python.runPython("import runpy; runpy.run_path('/job/script.py', run_name='__main__')");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
