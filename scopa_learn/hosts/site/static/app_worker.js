// Runs the app, in Python, and passes messages between it and the page. Nothing else leaves this worker.
import { CoachWorker } from "./coach.js";
import { importForGood, startPython, unpack } from "./python.js";
import { openShelf } from "./storage.js";

const fail = (reason, error) => postMessage({ type: "failed", reason, detail: String(error) });

async function run(python) {
  const coach = new CoachWorker();
  const link = {
    get ready() { return coach.ready; },
    ask: (job, urgency) => coach.ask(job.toJs(), urgency),
  };
  addEventListener("message", ({ data }) => data.type === "shown" && coach.start());
  const post = (text) => postMessage(JSON.parse(text));
  const listen = (borrowed) => {
    const receive = borrowed.copy(); // or it would be freed as this call returns
    addEventListener("message", ({ data }) => data.type === "message" && receive(JSON.stringify(data.message)));
    postMessage({ type: "ready" });
  };
  let hasLater = false;
  const loadLater = async () => (hasLater ||= await unpack(python, "later").then(() => true, () => false));
  const app = importForGood(python, "scopa_learn.hosts.site.device.app");
  await app.run(post, listen, link, openShelf(python), loadLater);
}

startPython(["app"], (share) => postMessage({ type: "progress", share })).then(
  (python) => run(python).catch((error) => fail("crash", error)),
  (error) => fail("download", error),
);
