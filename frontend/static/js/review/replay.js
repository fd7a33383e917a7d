/** Steps or plays through a line of moves on a view-only board. Needs board/board.css and replay.css. */

import { Board } from "../board/board.js";
import { describeCardMove, marksFor } from "../board/move-description.js";
import { play, TURN } from "../game/rules.js";
import { el, fill, icon } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { Timeline } from "./timeline.js";

/** @import {Move, Table} from "../game/rules.js" */
/** @import {Mark} from "./timeline.js" */

const [TURN_MS, CARD_MOVE_MS] = [320, 800];
const SPEEDS = [1, 2, 4];
const NO_MARKS = { from: [], to: [], whole: false };

/** @type {(symbol: string, label: string, onclick: () => void) => HTMLElement} */
const control = (symbol, label, onclick) =>
  el(
    "button",
    { type: "button", class: "button quiet icon-only", "aria-label": label, title: label, onclick },
    icon(symbol),
  );

export class Replay {
  /** @type {Move[]} */
  #moves = [];
  /** @type {Table[]} */
  #tables;
  /** @type {Mark | undefined} */
  #mark;
  /** How many moves are on the board. */
  #count = 0;
  #speed = SPEEDS[0];
  #timer = 0;
  #timeline = new Timeline();
  #caption = el("p", { class: "replay-caption", "aria-live": "polite" });
  #toggle = el("button", {
    type: "button",
    class: "button primary icon-only",
    onclick: () => this.#togglePlaying(),
  });
  #speedButton = el("button", { type: "button", class: "button quiet", onclick: () => this.#cycleSpeed() });
  #boardElement = el("div", { role: "group", "aria-label": gettext("Cards") });
  #board = new Board(this.#boardElement);

  /** The page puts these two where it likes, and gives `cards` a size. */
  cards = el("div", { class: "replay-cards" }, this.#boardElement);
  controls = el(
    "div",
    { class: "replay-controls" },
    this.#caption,
    this.#timeline.element,
    el(
      "div",
      { class: "replay-buttons" },
      control("first", gettext("To the start"), () => this.go(0)),
      control("left", gettext("Previous move"), () => this.go(this.#count - 1)),
      this.#toggle,
      control("right", gettext("Next move"), () => this.go(this.#count + 1)),
      control("last", gettext("To the end"), () => this.go(Infinity)),
      this.#speedButton,
    ),
  );

  /** @param {Table} opening */
  constructor(opening) {
    this.#tables = [opening];
    const { slider } = this.#timeline;
    slider.addEventListener("input", () => this.go(slider.valueAsNumber));
    this.#showButtons();
  }

  /**
   * @param {Move[]} moves from the opening table
   * @param {{at?: number, mark?: Mark}} [options]
   */
  load(moves, { at = 0, mark } = {}) {
    const tables = this.#tables.slice(0, 1);
    for (const [count, move] of moves.entries()) tables.push(play(tables[count], move));
    [this.#moves, this.#tables, this.#mark] = [moves, tables, mark];
    this.#timeline.draw(tables, mark);
    this.go(at);
  }

  /** Pauses, with this many moves made. */
  go(/** @type {number} */ count) {
    this.pause();
    this.#show(Math.max(0, Math.min(this.#moves.length, count)));
  }

  play() {
    if (this.#count === this.#moves.length) this.go(0);
    this.#scheduleNext();
    this.#showButtons();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#showButtons();
  }

  destroy() {
    this.pause();
    this.#board.destroy();
  }

  /** Arrows step, with Shift from card move to card move. Home and End jump, and Space plays. */
  onKey(/** @type {KeyboardEvent} */ event) {
    const { key, shiftKey, altKey, ctrlKey, metaKey, target } = event;
    const onButton = target instanceof Element && target.closest("button, a, summary");
    if (altKey || ctrlKey || metaKey || (key === " " && onButton)) return;
    const step = (/** @type {number} */ by) => {
      let count = this.#count + by;
      while (shiftKey && this.#moves[count - 1] === TURN) count += by;
      this.go(count);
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

  #togglePlaying() {
    if (this.#timer) this.pause();
    else this.play();
  }

  #cycleSpeed() {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    this.#showButtons();
  }

  #scheduleNext() {
    clearTimeout(this.#timer);
    const move = this.#moves[this.#count];
    if (!move) return this.pause();
    const advance = () => {
      this.#show(this.#count + 1);
      this.#scheduleNext();
    };
    this.#timer = setTimeout(advance, (move === TURN ? TURN_MS : CARD_MOVE_MS) / this.#speed);
  }

  #show(/** @type {number} */ count) {
    const transition = Math.abs(count - this.#count) === 1 && this.#board.table ? "move" : "jump";
    const [table, next] = [this.#tables[count], this.#moves[count]];
    this.#count = count;
    this.#board.show(table, transition);

    // Just before the losing move, the board marks that move.
    const isLosingMove = this.#mark?.kind === "lost" && this.#mark.at === count;
    const { from, to, whole } = isLosingMove && next !== TURN ? marksFor(table, next) : NO_MARKS;
    this.#board.mark("hint-from", isLosingMove && next === TURN ? ["stock"] : from, whole);
    this.#board.mark("hint-to", to);

    const place = interpolate(gettext("Move %(count)s of %(all)s"), { count, all: this.#moves.length });
    const words = isLosingMove
      ? interpolate(gettext("Next: %(move)s"), { move: describeMove(table, next) })
      : describeMove(this.#tables[count - 1], this.#moves[count - 1]);
    fill(this.#caption, el("b", null, place), " ", words);
    this.#timeline.point(count, place);
  }

  #showButtons() {
    const playing = this.#timer !== 0;
    fill(this.#toggle, icon(playing ? "pause" : "play"));
    this.#toggle.setAttribute("aria-label", playing ? gettext("Pause") : gettext("Play"));
    // A screen reader could not keep up with a line that is playing.
    this.#caption.setAttribute("aria-live", playing ? "off" : "polite");
    fill(
      this.#speedButton,
      el("span", { class: "visually-hidden" }, gettext("Speed"), " "),
      `${this.#speed}×`,
    );
  }
}

/** @type {(before: Table, move: Move | undefined) => string} */
export function describeMove(before, move) {
  if (!move) return gettext("The deal.");
  if (move !== TURN) return describeCardMove(before, move);
  return before.turned === before.talon.length
    ? gettext("The waste is turned over.")
    : gettext("Turn the stock.");
}
