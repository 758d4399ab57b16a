// The queue of coach.js, with workers and a clock that the test controls.
import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { CoachWorker } from "../../../scopa_learn/hosts/site/static/coach.js";

let coach, workers;
const say = (data) => workers.at(-1).onmessage({ data });
const asked = () => workers.map((worker) => worker.asked.join(" "));
const wait = (seconds) => mock.timers.tick(1000 * seconds);

console.warn = () => {};
globalThis.Worker = class {
  asked = [];
  constructor() { workers.push(this); }
  postMessage(question) { this.asked.push(question); }
  terminate() { this.asked.push("(ended)"); }
};

beforeEach(() => {
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout"] });
  [coach, workers] = [new CoachWorker(), []];
});

test("the most urgent goes first, equals in their order, and the cancelled not at all", async () => {
  const urgencies = { proof: 2, hint: 1, stale: 0, beliefs: 1, move: 0 };
  const questions = Object.entries(urgencies).map(([name, urgency]) => coach.ask(name, urgency));
  questions[2].cancel();
  assert.deepEqual([coach.ready, asked()], [false, [""]]);
  say({ ready: true });
  for (const answer of [1, 2, 3, 4]) say({ answer });
  wait(3600);
  assert.deepEqual([coach.ready, asked()], [true, ["move hint beliefs proof"]]);
  assert.deepEqual(await Promise.all([0, 1, 3, 4].map((place) => questions[place].answer)), [4, 2, 3, 1]);
});

test("a worker that dies or hangs is replaced and asked again, and its late answer is ignored", async () => {
  const { answer } = coach.ask("move", 0);
  say({ ready: true });
  say({ failed: "Out of memory" });
  say({ ready: true });
  wait(120);
  workers[1].onmessage({ data: { answer: "late" } });
  say({ ready: true });
  say({ answer: "7d" });
  assert.deepEqual([await answer, asked()], ["7d", ["move (ended)", "move (ended)", "move"]]);
});

test("a question that kills three workers is given up, and the next is answered", async () => {
  const [deadly, next] = [coach.ask("deadly", 2), coach.ask("next", 2)];
  for (const _ of [1, 2, 3]) [{ ready: true }, { failed: "Out of memory" }].forEach(say);
  [{ ready: true }, { answer: 1 }].forEach(say);
  await assert.rejects(deadly.answer, /Out of memory/);
  assert.equal(await next.answer, 1);
});

test("long work that is no longer wanted does not hold up a move", () => {
  const proof = coach.ask("proof", 2);
  say({ ready: true });
  proof.cancel();
  coach.ask("move", 0);
  wait(10);
  say({ ready: true });
  assert.deepEqual(asked(), ["proof (ended)", "move"]);
});

test("after a failed download, the next question tries again, but not at once", async () => {
  const first = coach.ask("hint", 1);
  workers[0].onerror({ preventDefault() {} });
  assert.equal(await first.answer, undefined);
  const second = coach.ask("hint", 1);
  assert.equal(workers.length, 1);
  wait(5);
  [{ ready: true }, { answer: "7d" }].forEach(say);
  assert.equal(await second.answer, "7d");
});
