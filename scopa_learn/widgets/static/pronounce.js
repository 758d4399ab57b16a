// Says Italian words with a voice of the device's own. One from the network would send them to a stranger.

const localVoice = () => window.speechSynthesis?.getVoices().find((voice) => voice.localService && /^it(?![a-z])/i.test(voice.lang));

/** Shows what is marked `sl-voiced` while there is such a voice, and gives the function that speaks. */
export function pronounce(screen, signal) {
  const look = () => screen.classList.toggle("sl-has-voice", Boolean(localVoice()));
  window.speechSynthesis?.addEventListener?.("voiceschanged", look, { signal }); // they may load late
  look();

  const say = (words) => {
    const voice = localVoice();
    if (!voice) return;
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate: 0.9 }));
  };
  screen.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-say]");
    if (button) say(button.dataset.say);
  }, { signal });
  return say;
}
