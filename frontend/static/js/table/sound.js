// Quiet sounds, made on the spot: a brush of noise for a card, a note for a card home, a flourish for a win.

import { cardsHome, TURN } from "../game/rules.js";

const audio = new AudioContext();
const PENTATONIC = [0, 2, 4, 7, 9];

// iOS starts audio only inside a finished touch or a key press, and stops it whenever the page is left.
for (const type of ["touchend", "click", "keydown"]) addEventListener(type, wake, true);

function wake() {
  if (audio.state !== "running") audio.resume();
}

const noise = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
noise.copyToChannel(
  new Float32Array(noise.length).map(() => Math.random() * 2 - 1),
  0,
);

/** @type {(source: AudioScheduledSourceNode, last: AudioNode, loudness: number, seconds: number, delay: number) => void} */
function sound(source, last, loudness, seconds, delay) {
  const at = audio.currentTime + delay;
  const fade = new GainNode(audio, { gain: 0 });
  fade.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + 0.005);
  fade.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  last.connect(fade).connect(audio.destination);
  source.start(at);
  source.stop(at + seconds);
}

function brush(/** @type {number} */ frequency) {
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  sound(source, source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency })), 0.16, 0.09, 0);
}

function note(/** @type {number} */ step, delay = 0) {
  const semitones = 12 * Math.floor(step / 5) + PENTATONIC[step % 5];
  const source = new OscillatorNode(audio, { type: "triangle", frequency: 330 * 2 ** (semitones / 12) });
  sound(source, source, 0.05, 0.5, delay);
}

/**
 * @param {{entries: string[], before: import("../game/rules.js").Table}} change
 * @param {import("./game-session.js").Sitting} sitting
 */
export function soundFor({ entries, before }, { home, status }) {
  wake();
  brush(entries[0] === TURN ? 2600 : 1300);
  if (status === "won") for (const [beat, step] of [0, 2, 3, 5, 7, 8, 10].entries()) note(step, beat * 0.11);
  // The note climbs as the foundations fill.
  else if (home > cardsHome(before)) note(Math.floor(home / 5));
}
