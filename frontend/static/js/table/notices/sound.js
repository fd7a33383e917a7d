// Synthesizes quiet sounds: noise for a card, a note for a card that goes home, and a tune for a win.

import { cardsHome, TURN } from "../../game/rules.js";

const PENTATONIC = [0, 2, 4, 7, 9];
export const WIN_TUNE = [0, 2, 3, 5, 7, 8, 10];

export class Sound {
  #audio = new AudioContext();
  #noise = this.#audio.createBuffer(1, this.#audio.sampleRate / 10, this.#audio.sampleRate);

  constructor() {
    const samples = new Float32Array(this.#noise.length).map(() => Math.random() * 2 - 1);
    this.#noise.copyToChannel(samples, 0);
    // iOS starts audio only inside a finished touch or a key press, and stops it whenever the page is left.
    for (const type of ["touchend", "click", "keydown"]) addEventListener(type, () => this.#resume(), true);
  }

  /**
   * @param {{entries: string[], before: import("../../game/rules.js").Table}} change
   * @param {import("../session/game-session.js").GameSession} session
   */
  play({ entries, before }, { home, status }) {
    this.playCard(entries[0]);
    if (status === "won") this.playTune(WIN_TUNE);
    // The note rises as the foundations fill.
    else if (home > cardsHome(before)) this.playTune([Math.floor(home / 5)]);
  }

  /** Until it is, sounds queue up and then all play at once. */
  get awake() {
    return this.#audio.state === "running";
  }

  playCard(/** @type {import("../../game/rules.js").Move} */ move) {
    this.#playNoise(move === TURN ? 2600 : 1300);
  }

  /** @param {number[]} steps up a scale of five notes */
  playTune(steps) {
    for (const [beat, step] of steps.entries()) this.#playNote(step, beat * 0.11);
  }

  #resume() {
    if (this.#audio.state !== "running") this.#audio.resume();
  }

  #playNoise(/** @type {number} */ frequency) {
    const source = new AudioBufferSourceNode(this.#audio, { buffer: this.#noise });
    const filter = new BiquadFilterNode(this.#audio, { type: "bandpass", frequency });
    this.#start(source, source.connect(filter), 0.16, 0.09, 0);
  }

  #playNote(/** @type {number} */ step, /** @type {number} */ delay) {
    const semitones = 12 * Math.floor(step / 5) + PENTATONIC[step % 5];
    const source = new OscillatorNode(this.#audio, {
      type: "triangle",
      frequency: 330 * 2 ** (semitones / 12),
    });
    this.#start(source, source, 0.05, 0.5, delay);
  }

  /** @type {(source: AudioScheduledSourceNode, last: AudioNode, loudness: number, seconds: number, delay: number) => void} */
  #start(source, last, loudness, seconds, delay) {
    this.#resume();
    const at = this.#audio.currentTime + delay;
    const fade = new GainNode(this.#audio, { gain: 0 });
    fade.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + 0.005);
    fade.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
    last.connect(fade).connect(this.#audio.destination);
    source.start(at);
    source.stop(at + seconds);
  }
}
