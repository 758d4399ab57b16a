// The app's end of the coach's worker. `device/app_queue.py` gives it one job at a time.

export class CoachLink {
  ready = false;
  #worker;
  #started;
  #job;

  /** Resolves to whether the worker is ready. After a failure, the next call starts a new one. */
  start() {
    this.#started ??= new Promise((resolve) => {
      const fail = (detail) => {
        console.warn("The coach stopped:", detail);
        this.#worker.terminate();
        this.#job?.reject(new Error(detail));
        this.#started = this.#job = undefined;
        resolve((this.ready = false));
      };
      this.#worker = new Worker(new URL("coach_worker.js", import.meta.url), { type: "module" });
      this.#worker.onerror = (event) => {
        event.preventDefault(); // or it would count as the app's own
        fail(event.message);
      };
      this.#worker.onmessage = ({ data }) => {
        if (data.ready) resolve((this.ready = true));
        else if (data.answer) this.#job.resolve(data.answer);
        else fail(data.failed);
      };
    });
    return this.#started;
  }

  /** Resolves to the answer to a job, which is Python's `bytes`. */
  perform(job) {
    this.#worker.postMessage(job.toJs());
    return new Promise((resolve, reject) => (this.#job = { resolve, reject }));
  }
}
