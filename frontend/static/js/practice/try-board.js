/** A board on which the player makes one card move, by gesture or by key. Nothing is saved. */

import { Board } from "../board/board.js";
import { MoveInput } from "../board/input/move-input.js";
import { connectPileKeys } from "../board/input/pile-keys.js";
import { connectStockHold } from "../board/input/stock-hold.js";
import { pileLabel } from "../board/labels.js";
import { play, TURN } from "../game/rules.js";
import { el, fill } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/** @import {Move, Table} from "../game/rules.js" */
/** @typedef {"move" | "deal" | "jump"} Transition */

/**
 * @typedef {object} Options
 * @property {string} className it must give the element a size
 * @property {boolean} [alwaysAsk] a tap never chooses between places for the player
 * @property {(table: Table, move: Move) => string | false} [refusal] why a legal move is not wanted here
 * @property {(table: Table) => void} [onShow]
 */

export class TryBoard {
  board = new Board(el("div", { id: "board", role: "group", "aria-label": gettext("Cards") }));
  #message = el("p", { class: "try-message", role: "status" });
  #spoken = el("p", { class: "visually-hidden", "aria-live": "polite" });
  element = el("div", { class: "trying" }, this.board.root, this.#message, this.#spoken);
  /** @type {Move[]} */
  #moves = [];
  #start;
  #onChange;
  #options;
  /** @type {Table | undefined} A table that is only shown, and takes no moves. */
  #shown;

  /**
   * @param {Table} start
   * @param {(tried: Move[] | null) => void} onChange gets the moves once a card has moved, and null when they are undone
   * @param {Options} options
   */
  constructor(start, onChange, options) {
    this.element.classList.add(options.className);
    this.#options = options;
    this.#start = start;
    this.#onChange = onChange;
    this.input = new MoveInput(this.board, {
      play: (move) => this.#play(move),
      ready: () => this.takesMoves,
      say: (text) => this.tell(text),
      alwaysAsk: options.alwaysAsk,
    });
    const back = (/** @type {number} */ keep) => this.#shown ?? this.#set(this.#moves.slice(0, keep));
    connectPileKeys(this.input, { u: () => back(-1), b: () => back(0) });
    connectStockHold(this.input);
  }

  /** @type {(start: Table, transition?: Transition) => void} Starts afresh. The element must be in the page. */
  open(start, transition = "jump") {
    this.#start = start;
    this.#set([], transition);
  }

  /** @type {(table: Table, transition?: Transition) => void} The board takes no moves until `open` or `restart`. */
  show(table, transition = "move") {
    this.#moves = [];
    this.#shown = table;
    this.#draw(transition);
  }

  restart() {
    this.#set([]);
  }

  /** Starts again, and turns the stock this many times. */
  turn(/** @type {number} */ count) {
    if (this.takesMoves) this.#set(Array(count).fill(TURN));
  }

  /** Says something at the foot of the columns, until the table changes. */
  tell(/** @type {string} */ text) {
    fill(this.#message, text || null);
  }

  get takesMoves() {
    return !this.#done && !this.#shown;
  }

  get #table() {
    return this.#shown ?? this.#moves.reduce(play, this.#start);
  }

  get #done() {
    return this.#moves.some((move) => move !== TURN);
  }

  #play(/** @type {Move} */ move) {
    const refusal = this.#options.refusal?.(this.#table, move);
    if (refusal) this.tell(refusal);
    else this.#set([...this.#moves, move]);
    return !refusal;
  }

  /** @type {(moves: Move[], transition?: Transition) => void} */
  #set(moves, transition = "move") {
    const wasDone = this.#done;
    this.#moves = moves;
    this.#shown = undefined;
    this.#draw(transition);
    if (this.#done || wasDone) this.#onChange(this.#done ? moves : null);
  }

  #draw(/** @type {Transition} */ transition) {
    this.input.cancel();
    this.board.show(this.#table, transition);
    fill(this.#message);
    fill(this.#spoken, this.#moves.at(-1) === TURN && pileLabel(this.#table, "waste"));
    this.#options.onShow?.(this.#table);
  }
}
