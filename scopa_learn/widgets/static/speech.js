// Says what a screen reader would miss. It speaks a live region only when the words in it change, so not
// one that has just appeared, nor the same answer twice running.

const REGIONS = "[role=status], [aria-live]:not([data-quiet]), .sl-goal";
const SETTLE_MS = 350; // after the focus has moved, which would cut the speech short
const LINGER_MS = 5000;

const wordsOf = (region) => region?.textContent.replace(/\s+/g, " ").trim() ?? "";

export function giveVoice(root, signal) {
  const voice = Object.assign(document.createElement("div"), { className: "sl-spoken sl-voice" });
  voice.setAttribute("aria-live", "polite");
  root.after(voice);

  let isOdd = false;
  const say = (words) => {
    if (!words) return;
    isOdd = !isOdd; // VoiceOver drops a text that equals the last
    const line = Object.assign(document.createElement("p"), { textContent: words + (isOdd ? "\u00a0" : "") });
    voice.append(line);
    setTimeout(() => line.remove(), LINGER_MS);
  };
  // A region whose words have changed meanwhile has spoken for itself, and so has one with the focus.
  const sayIfStill = (region, words) => setTimeout(() => {
    if (region.isConnected && region !== document.activeElement && wordsOf(region) === words) say(words);
  }, SETTLE_MS);

  const readOut = (letter, buttons) => {
    const words = buttons.map((button) => JSON.parse(button.dataset.reading)[letter] ?? "").join(" ").trim();
    say(words);
    return words;
  };
  const readers = () => [...root.querySelectorAll("[data-reading]")];
  root.addEventListener("click", ({ target }) => target.matches("[data-reading]") && readOut("r", readers()), { signal });
  // A screen reader keeps bare letters for itself while it browses, and lets them through with Alt.
  document.addEventListener("keydown", (event) => {
    const { target, altKey, key = "", code = "" } = event;
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    const isOurs = root.contains(target) || (target === document.body && root.querySelector("main"));
    const isTyping = target.matches("textarea, select, input:not([inputmode=none])");
    if (!isOurs || isTyping || !(altKey || target.closest(".sl-felt, .sl-cloth"))) return;
    // On a Mac, Alt turns the letter into a symbol.
    const letter = (/^[a-z]$/i.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();
    if (readOut(letter, readers())) event.preventDefault();
  }, { signal, capture: true });

  let known, asked;
  return {
    drawn() {
      const regions = [...root.querySelectorAll(REGIONS)];
      for (const region of regions) if (known && !known.has(region)) sayIfStill(region, wordsOf(region));
      if (asked && wordsOf(asked.status) !== asked.words) asked = undefined;
      known = new Set(regions);
    },
    asking() {
      const status = root.querySelector("[role=status]");
      asked = status ? { status, words: wordsOf(status) } : undefined;
    },
    answered() {
      if (asked) sayIfStill(asked.status, asked.words);
      asked = undefined;
    },
  };
}
