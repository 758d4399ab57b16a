// A kernel outlives a phone that is locked or out of range, so only the browser can say that someone is there.
const SECONDS = 3;

/** Sends the action in `data-pulse` while there is one. Call the result after each draw. */
export function keepPulse(root, send, signal) {
  let timer;
  const beat = () => {
    const action = root.querySelector("[data-pulse]")?.dataset.pulse;
    timer = action && setTimeout(beat, SECONDS * 1000);
    if (action) send({ action });
  };
  signal.addEventListener("abort", () => clearTimeout(timer));
  return () => timer || beat();
}
