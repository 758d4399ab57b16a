// The sounds of the table, made from noise and sine waves. The kernel says which one is due.

const VOLUME = 0.16;

// Every sound swells at once and dies away, so that none begins or ends with a click.
function fading(context, at, seconds, level) {
  const gain = context.createGain();
  gain.gain.setValueAtTime(0, at);
  gain.gain.linearRampToValueAtTime(VOLUME * level, at + 0.008);
  gain.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  gain.connect(context.destination);
  return gain;
}

// A card that slides over cloth.
function brush(context, at, seconds, pitch, level) {
  const noise = context.createBufferSource(), filter = context.createBiquadFilter();
  const buffer = context.createBuffer(1, seconds * context.sampleRate, context.sampleRate);
  buffer.getChannelData(0).forEach((_, place, samples) => { samples[place] = 2 * Math.random() - 1; });
  noise.buffer = buffer;
  filter.type = "bandpass";
  filter.frequency.value = pitch;
  noise.connect(filter).connect(fading(context, at, seconds, level));
  noise.start(at);
}

function note(context, at, seconds, pitch, level) {
  const wave = context.createOscillator();
  wave.frequency.value = pitch;
  wave.connect(fading(context, at, seconds, level));
  wave.start(at);
  wave.stop(at + seconds);
}

export const SOUNDS = {
  deal(context, at) {
    [2300, 2700, 2500].forEach((pitch, nth) => brush(context, at + 0.09 * nth, 0.14, pitch, 1));
  },
  capture(context, at) {
    brush(context, at, 0.1, 1500, 0.9);
    note(context, at + 0.03, 0.25, 392, 0.55);
  },
  scopa(context, at) {
    brush(context, at, 0.4, 3200, 0.4);
    [523, 659, 784, 1047].forEach((pitch, nth) => note(context, at + 0.09 * nth, 0.6, pitch, 0.6));
  },
};

/** Gives the function that plays a sound by its name. */
export function makeSounds(root, signal) {
  let context;
  // A browser lets sound begin only from a tap or a key, and an iPhone suspends it again when it is locked.
  root.addEventListener("click", ({ target }) => {
    const toggle = root.querySelector("[data-sound]");
    const isWanted = toggle?.matches("[aria-checked=true]") || (toggle && target.closest("[role=switch]"));
    if (isWanted && window.AudioContext) (context ??= new AudioContext()).resume().catch(() => {});
  }, { signal });
  signal.addEventListener("abort", () => context?.close());
  // A sound that cannot be played now is dropped, or it would come late.
  return (name) => context?.state === "running" && !document.hidden && SOUNDS[name]?.(context, context.currentTime);
}
