// Runs a site's coach_worker.js as a browser would. Arguments: its path, and a JSON file of jobs in base64.
// Prints each answer on a line, in base64.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const script = pathToFileURL(process.argv[2]);
const jobs = JSON.parse(readFileSync(process.argv[3], "utf8"));
const answers = [];
const blobs = [];

// Node cannot import a script from a blob's address.
URL.createObjectURL = (blob) => {
  if (blob.type !== "text/javascript") return `blob:${blobs.push(blob) - 1}`;
  return `data:text/javascript;base64,${Buffer.from(blob.bytes).toString("base64")}`;
};

Object.assign(process, { browser: true, type: "renderer" }); // by which Pyodide and Emscripten tell Node apart
Object.assign(globalThis, {
  self: globalThis,
  location: script,
  WorkerGlobalScope: Object,
  Blob: class {
    constructor([bytes], { type }) {
      Object.assign(this, { bytes, type });
    }
  },
  async fetch(address) {
    const url = new URL(address);
    const bytes = url.protocol === "blob:" ? blobs[url.pathname].bytes : readFileSync(url);
    return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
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
