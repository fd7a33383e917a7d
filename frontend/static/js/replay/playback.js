/** The controls of any replay: buttons, a timeline, keys and the timer. A subclass draws the cards. */

import { el, fill, icon, iconButton } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { pgettext } from "../lib/pgettext.js";
import { Timeline } from "./timeline.js";

/** @import {Course} from "./timeline.js" */

const SPEEDS = [1, 2, 4];
/** Time lost to drawing is made up, but no more than this, as after a spell in a hidden tab. */
const CATCH_UP_MS = 200;

/** @type {(symbol: string, label: string, onclick: () => void) => HTMLElement} */
function control(symbol, label, onclick) {
  return Object.assign(iconButton(symbol, label, onclick, `quiet replay-${symbol}`), { title: label });
}

/** @template {Course} Moves */
export class Playback {
  /** How many moves are on the board. */
  count = 0;
  #speed = SPEEDS[0];
  #timer = 0;
  /** Says what is on the board. */
  caption = el("div", { class: "replay-caption", "aria-live": "polite" });
  controls = el("div", { class: "replay-controls stack" });
  #toggle = el("button", {
    type: "button",
    class: "button primary icon-only replay-toggle",
    onclick: () => this.#togglePlaying(),
  });
  #speedButton = el("button", {
    type: "button",
    class: "button quiet replay-speed",
    onclick: () => this.#cycleSpeed(),
  });

  /** @param {Moves} line */
  constructor(line) {
    this.line = line;
    this.timeline = new Timeline(line, (count) => (count === this.count ? this.pause() : this.go(count)));
    const buttons = [
      control("first", gettext("To the start"), () => this.go(0)),
      control("left", gettext("Previous move"), () => this.#step(-1)),
      this.#toggle,
      control("right", gettext("Next move"), () => this.#step(1)),
      control("last", gettext("To the end"), () => this.go(Infinity)),
      this.#speedButton,
    ];
    fill(this.controls, this.caption, this.timeline.element, el("div", { class: "replay-buttons" }, buttons));
    this.#showButtons();
  }

  get playing() {
    return this.#timer !== 0;
  }

  /** A subclass also draws the cards, and moves the timeline's cursor. */
  show(/** @type {number} */ count) {
    this.count = count;
  }

  /** How long before the next move is played, at normal speed. */
  waitMs() {
    return 0;
  }

  /** The count one step forwards or backwards. */
  countAfter(/** @type {number} */ by) {
    return this.count + by;
  }

  /** Pauses, with this many moves made. */
  go(/** @type {number} */ count) {
    this.pause();
    this.show(Math.max(0, Math.min(this.line.moves.length, count)));
  }

  play() {
    if (this.count === this.line.moves.length) this.go(0);
    this.#scheduleNext(performance.now());
    this.#showButtons();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#showButtons();
  }

  /** Arrows step, with Shift from card move to card move. Home and End jump, and Space plays. */
  onKey(/** @type {KeyboardEvent} */ event) {
    const { key, shiftKey, altKey, ctrlKey, metaKey, target } = event;
    const onButton = target instanceof Element && target.closest("button, a, summary");
    if (altKey || ctrlKey || metaKey || (key === " " && onButton)) return;
    const step = (/** @type {number} */ by) => {
      const { stops } = this.line;
      const stop =
        by > 0 ? stops.find((each) => each > this.count) : stops.filter((each) => each < this.count).at(-1);
      if (shiftKey) this.go(stop ?? by * Infinity);
      else this.#step(by);
    };
    const act = {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      Home: () => this.go(0),
      End: () => this.go(Infinity),
      " ": () => this.#togglePlaying(),
    }[key];
    if (!act) return;
    event.preventDefault();
    act();
  }

  #step(/** @type {number} */ by) {
    this.go(this.countAfter(by));
  }

  #togglePlaying() {
    if (this.#timer) this.go(this.count);
    else this.play();
  }

  #cycleSpeed() {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    this.#showButtons();
  }

  /** @param {number} since when the last move was due */
  #scheduleNext(since) {
    clearTimeout(this.#timer);
    if (this.count === this.line.moves.length) return this.pause();
    const due = Math.max(since, performance.now() - CATCH_UP_MS) + this.waitMs() / this.#speed;
    this.#timer = setTimeout(() => {
      this.show(this.countAfter(1));
      this.#scheduleNext(due);
    }, due - performance.now());
  }

  #showButtons() {
    const { playing } = this;
    fill(this.#toggle, icon(playing ? "pause" : "play"));
    this.#toggle.setAttribute("aria-label", playing ? gettext("Pause") : pgettext("a replay", "Play"));
    // A screen reader could not keep up with a line that is playing.
    this.caption.setAttribute("aria-live", playing ? "off" : "polite");
    fill(
      this.#speedButton,
      el("span", { class: "visually-hidden" }, gettext("Speed"), " "),
      `${this.#speed}×`,
    );
  }
}
