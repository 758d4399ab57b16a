// Runs a site's coach_worker.js as a browser would. Arguments: its path, and a JSON file of jobs in base64.
// Prints each answer on a line, in base64.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const script = pathToFileURL(process.argv[2]);
const jobs = JSON.parse(readFileSync(process.argv[3], "utf8"));
const answers = [];
const fetchBlob = fetch;

Object.assign(process, { browser: true, type: "renderer" }); // by which Pyodide and Emscripten tell Node apart
Object.assign(globalThis, {
  self: globalThis,
  location: script,
  WorkerGlobalScope: Object,
  async fetch(address) {
    const url = new URL(address);
    if (url.protocol === "blob:") return fetchBlob(url);
    return new Response(readFileSync(url), { headers: { "Content-Type": "application/wasm" } });
  },
  postMessage({ answer, failed }) {
    if (answer) answers.push(Buffer.from(answer).toString("base64"));
    const job = jobs[answers.length];
    if (failed) process.stderr.write(failed, () => process.exit(1));
    else if (job) setImmediate(() => self.onmessage({ data: new Uint8Array(Buffer.from(job, "base64")) }));
    else process.stdout.write(answers.join("\n"), () => process.exit());
  },
});
await import(script);
