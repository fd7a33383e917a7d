/** Steps or plays through a line of moves on a view-only board. */

import { Board } from "../board/board.js";
import { describeCardMove } from "../board/move-description.js";
import { cardsHome, TURN } from "../game/rules.js";
import { el, fill, icon, iconButton } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { pgettext } from "../lib/pgettext.js";
import { Line } from "./line.js";
import { Timeline } from "./timeline.js";

/** @import {Move, Table} from "../game/rules.js" */
/** @import {Graph, Mark} from "./timeline.js" */

const [TURN_MS, CARD_MOVE_MS] = [320, 800];
const SPEEDS = [1, 2, 4];

/** @type {(symbol: string, label: string, onclick: () => void) => HTMLElement} */
function control(symbol, label, onclick) {
  return Object.assign(iconButton(symbol, label, onclick, `quiet replay-${symbol}`), { title: label });
}

export class Replay {
  /** How many moves are on the board. */
  count = 0;
  /** Called when the board has been given another table, or the same one afresh. @type {() => void} */
  onShow = () => this.#describe();
  #speed = SPEEDS[0];
  #timer = 0;
  #brisk = false;
  #timeline;
  /** Says what is on the board. A page that replaces `onShow` writes it itself. */
  caption = el("div", { class: "replay-caption", "aria-live": "polite" });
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
  #boardElement = el("div", { role: "group", "aria-label": gettext("Cards") });
  board = new Board(this.#boardElement);

  /** The page puts these two where it likes, and gives `cards` a size. */
  cards = el("div", { class: "replay-cards" }, this.#boardElement);
  controls = el("div", { class: "replay-controls stack" });

  /** @param {Table} opening */
  constructor(opening) {
    this.opening = opening;
    this.line = new Line(opening, []);
    this.#timeline = new Timeline(this.line, (count) =>
      count === this.count ? this.pause() : this.go(count),
    );
    const buttons = [
      control("first", gettext("To the start"), () => this.go(0)),
      control("left", gettext("Previous move"), () => this.#step(-1)),
      this.#toggle,
      control("right", gettext("Next move"), () => this.#step(1)),
      control("last", gettext("To the end"), () => this.go(Infinity)),
      this.#speedButton,
    ];
    fill(
      this.controls,
      this.caption,
      this.#timeline.element,
      el("div", { class: "replay-buttons" }, buttons),
    );
    this.#showButtons();
  }

  get playing() {
    return this.#timer !== 0;
  }

  /**
   * @param {Move[]} moves
   * @param {{from?: Table, at?: number, brisk?: boolean, graph?: Graph, mark?: Mark}} [options] The moves start
   *   `from` the opening table, unless another is given. A `brisk` line takes a run of stock turns as one step, and
   *   its cards always fly to their places.
   */
  load(moves, { from = this.opening, at = 0, brisk = false, ...extras } = {}) {
    this.line = new Line(from, moves);
    this.#brisk = brisk;
    this.#timeline.draw(this.line, extras);
    this.go(at);
  }

  /** Pauses, with this many moves made. */
  go(/** @type {number} */ count) {
    this.pause();
    this.#show(Math.max(0, Math.min(this.line.moves.length, count)));
  }

  play() {
    if (this.count === this.line.moves.length) this.go(0);
    this.#scheduleNext();
    this.#showButtons();
    this.onShow();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#showButtons();
  }

  destroy() {
    this.pause();
    this.board.destroy();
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
    this.go(this.#countAfter(by));
  }

  /** The count one step forwards or backwards. */
  #countAfter(/** @type {number} */ by) {
    const { moves } = this.line;
    let count = this.count + by;
    while (this.#brisk && moves[count - 1] === TURN && moves[count] === TURN) count += by;
    return count;
  }

  #togglePlaying() {
    if (this.#timer) this.go(this.count);
    else this.play();
  }

  #cycleSpeed() {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    this.#showButtons();
  }

  #scheduleNext() {
    clearTimeout(this.#timer);
    const move = this.line.moves[this.count];
    if (!move) return this.pause();
    const advance = () => {
      this.#show(this.#countAfter(1));
      this.#scheduleNext();
    };
    this.#timer = setTimeout(advance, (move === TURN && !this.#brisk ? TURN_MS : CARD_MOVE_MS) / this.#speed);
  }

  #show(/** @type {number} */ count) {
    const table = this.line.tables[count];
    const isNear = this.#brisk || Math.abs(count - this.count) === 1 || table === this.board.table;
    this.count = count;
    this.board.show(table, isNear && this.board.table ? "move" : "jump");
    this.#timeline.point(count, placeText(this.line, count));
    this.onShow();
  }

  #describe() {
    fill(
      this.caption,
      el("b", null, placeText(this.line, this.count)),
      " ",
      nextMoveText(this.line, this.count),
    );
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

/** @type {(line: Line, count: number) => string} */
export function placeText(line, count) {
  if (count === line.moves.length) return count ? gettext("Last position") : gettext("The deal");
  const values = { number: line.numberAt(count), all: line.cardMoves };
  if (values.number > values.all) return gettext("The last turns");
  const text =
    line.moves[count] === TURN ? gettext("Before move %(number)s") : gettext("Move %(number)s of %(all)s");
  return interpolate(text, values);
}

/** @type {(line: Line, count: number) => string} The move that is about to be made. */
export function nextMoveText({ tables, moves }, count) {
  const [table, move] = [tables[count], moves[count]];
  if (!move) return interpolate(gettext("%(count)s of 52 home."), { count: cardsHome(table) });
  if (move !== TURN) return describeCardMove(table, move);
  return table.turned === table.talon.length ? gettext("Turn the waste over.") : gettext("Turn the stock.");
}
