// The coach's worker, as the app's worker sees it: one question at a time, the most urgent first.

const TRIES = 3; // if so many workers die on one question, the question is to blame
// Milliseconds after which a worker is taken to hang. It cannot be interrupted, only replaced.
const LONGEST_START = 600_000;
const LONGEST_ANSWER = 120_000;
const LONGEST_UNWANTED = 10_000;
const PAUSE = 5_000; // between a start that failed and the next

export class CoachWorker {
  /** Whether it has loaded. Until then questions wait. */
  ready = false;
  #worker = null;
  #waiting = [];
  #asked = null;
  #timer = null;
  #pausing = false;

  /** Loads the worker, unless that is done or under way. */
  start() {
    if (this.#worker || this.#pausing) return;
    const worker = new Worker(new URL("coach_worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => worker === this.#worker && this.#hear(data);
    worker.onerror = (event) => {
      event.preventDefault(); // or else it would count as the app's own
      if (worker === this.#worker) this.#lose(event.message ?? "Its script did not load.");
    };
    this.#worker = worker;
    this.#allow(LONGEST_START);
  }

  /**
   * Queues a job. The lowest `urgency` goes first.
   * `answer` is undefined if the worker cannot be loaded, and is rejected if the job keeps killing it.
   */
  ask(job, urgency) {
    const question = { job, urgency, tries: 0, wanted: true };
    const answer = new Promise((resolve, reject) => Object.assign(question, { resolve, reject }));
    this.#waiting.push(question);
    this.start();
    this.#askNext();
    return { answer, cancel: () => this.#cancel(question) };
  }

  #cancel(question) {
    question.wanted = false;
    this.#waiting = this.#waiting.filter((other) => other !== question);
    if (question === this.#asked) this.#allow(LONGEST_UNWANTED);
  }

  #askNext() {
    if (!this.ready || this.#asked || !this.#waiting.length) return;
    this.#asked = this.#waiting.sort((one, other) => one.urgency - other.urgency).shift();
    this.#asked.tries += 1;
    this.#worker.postMessage(this.#asked.job);
    this.#allow(LONGEST_ANSWER);
  }

  #hear({ answer, failed }) {
    if (failed !== undefined) return this.#lose(failed);
    clearTimeout(this.#timer);
    this.#asked?.resolve(answer);
    this.#asked = null;
    this.ready = true;
    this.#askNext();
  }

  #allow(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose("It did not answer in time."), milliseconds);
  }

  #lose(reason) {
    const error = new Error(`The coach's worker was lost. ${reason}`);
    const [asked, hadLoaded] = [this.#asked, this.ready];
    console.warn(error.message);
    clearTimeout(this.#timer);
    this.#worker.terminate();
    this.#worker = this.#asked = null;
    this.ready = false;
    if (!hadLoaded) return this.#pause();
    if (asked?.wanted && asked.tries < TRIES) this.#waiting.unshift(asked);
    else if (asked?.wanted) asked.reject(error);
    this.start();
  }

  #pause() {
    for (const question of this.#waiting.splice(0)) question.resolve();
    this.#pausing = true;
    setTimeout(() => {
      this.#pausing = false;
      if (this.#waiting.length) this.start();
    }, PAUSE);
  }
}
