// Stopwatches for the benchmarks. They run in the page, so the driver's own delays are not counted.
window.probes = (() => {
  const hand = () => [...document.querySelectorAll('[role=group][aria-label="Your hand"] button')];
  const playable = () => hand().filter((card) => card.getAttribute("aria-disabled") !== "true");
  const isSelected = (card) => card.getAttribute("aria-pressed") === "true";
  const button = (name) => [...document.querySelectorAll("button")].find((each) => each.textContent.trim() === name);
  const hinted = () => hand().find((card) => card.matches(".sl-hinted"));
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  // The time at which `condition` came true and the page had been laid out again.
  const when = (condition) => new Promise((resolve, reject) => {
    const observer = new MutationObserver(check);
    function check() {
      if (!condition()) return;
      observer.disconnect();
      document.body.getBoundingClientRect();
      resolve(performance.now());
    }
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    setTimeout(() => reject(new Error(`Never true: ${condition}`)), 60000);
    check();
  });

  async function timeClick(element, condition, wait = 500) {
    await pause(wait);
    const start = performance.now();
    element.click();
    return (await when(condition)) - start;
  }

  const isUncovered = () => hand()[0]?.checkVisibility() && !document.querySelector("#sl-splash, #loading");
  const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const firstCard = when(isUncovered).then(afterPaint).then(() => performance.now());
  const hasStep = () => document.querySelector(".sl-step")?.checkVisibility();
  const stepDrawn = () => when(hasStep).then(afterPaint).then(() => performance.now());
  const firstStep = stepDrawn();

  return {
    firstCard: () => firstCard,
    firstStep: () => firstStep,
    async openLesson(id) {
      const link = () => document.querySelector(`a.sl-tile[href="#learn/${id}"]`);
      await when(link);
      await pause(500);
      const start = performance.now();
      link().click();
      return (await stepDrawn()) - start;
    },
    async nextPuzzle() {
      await when(() => button("Next puzzle"));
      return timeClick(button("Next puzzle"), () => button("Hint"));
    },
    kernelId: () => JSON.parse(document.getElementById("jupyter-config-data").textContent).kernelId,
    transferred: () => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
    select(wait) {
      const card = playable().find((each) => !isSelected(each));
      return timeClick(card, () => isSelected(card), wait);
    },
    async hint() {
      await when(() => playable().length);
      const tone = () => document.querySelector('[role=status][data-tone$="hint"]')?.dataset.tone;
      // The first press waits for the search and gives a nudge. The second marks the card.
      const time = await timeClick(button("Hint"), tone);
      if (!hinted()) await timeClick(button("Hint"), hinted);
      return { time, tone: tone() };
    },
    async followHint() {
      const card = hinted();
      const taken = [...document.querySelectorAll('[role=group][aria-label="Table"] .sl-hinted')];
      await timeClick(card, () => isSelected(card));
      // Picking the last card of a capture plays it; a card that takes nothing is clicked again.
      for (const target of taken.length ? taken : [card]) {
        target.click();
        await pause(200);
      }
      if (hand().includes(card) && isSelected(card)) card.click();
      await when(() => !hand().includes(card));
    },
  };
})();
