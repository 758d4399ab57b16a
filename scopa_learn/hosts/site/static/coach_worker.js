// The coach's worker: a second Pyodide, which searches and does the app's other slow work. See coach.js.
import { importForGood, startPython } from "./python.js";

const DEVICE = "scopa_learn.hosts.site.device";

try {
  const python = await startPython(["app", "later", "coach"]);
  importForGood(python, `${DEVICE}.coach_search`).install();
  const { perform } = python.pyimport(`${DEVICE}.app_work`);
  self.onmessage = ({ data }) => {
    try {
      const question = python.toPy(data);
      const answer = perform(question);
      postMessage({ answer: answer.toJs() });
      for (const proxy of [question, answer]) proxy.destroy();
    } catch (error) {
      postMessage({ failed: String(error) }); // `perform` raises nothing, so Python itself has died
    }
  };
  postMessage({ ready: true });
} catch (error) {
  postMessage({ failed: String(error) });
}
