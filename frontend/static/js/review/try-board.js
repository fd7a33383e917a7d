/** A board on which the player makes one card move, with the table's gestures and keys. Nothing is saved. */

import { Board } from "../board/board.js";
import { pileLabel } from "../board/labels.js";
import { play, TURN } from "../game/rules.js";
import { el, fill } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { MoveInput } from "../table/move-input.js";
import { connectPileKeys } from "../table/pile-keys.js";

/** @import {Move, Table} from "../game/rules.js" */

export class TryBoard {
  board = new Board(el("div", { id: "board", role: "group", "aria-label": gettext("Cards") }));
  #message = el("p", { class: "try-message", role: "status" });
  #spoken = el("p", { class: "visually-hidden", "aria-live": "polite" });
  element = el("div", { class: "replay-cards trying" }, this.board.root, this.#message, this.#spoken);
  /** @type {Move[]} */
  #moves = [];
  #start;
  #onChange;
  /** @type {(change: unknown, session: {positionKey: string}) => void} */
  #tellInput = () => {};
  #changes = 0;

  /**
   * @param {Table} start
   * @param {(tried: Move[] | null) => void} onChange gets the moves once a card has moved, and null when they are undone
   */
  constructor(start, onChange) {
    this.#start = start;
    this.#onChange = onChange;
    const session = () => ({
      table: this.#table,
      access: "own",
      canMove: !this.#done,
      play: (/** @type {Move[]} */ moves) => this.#set([...this.#moves, ...moves]),
    });
    this.input = new MoveInput({
      board: this.board,
      get session() {
        return session();
      },
      finishSteps: [],
      skipFinish() {},
      showMessage: (text) => fill(this.#message, text || null),
      onChange: (listener) => {
        this.#tellInput = listener;
      },
    });
    connectPileKeys(this, { u: () => this.#set(this.#moves.slice(0, -1)), b: () => this.restart() });
  }

  /** Shows a table afresh. The element must be in the page. */
  open(/** @type {Table} */ start) {
    this.#start = start;
    this.#set([], "jump");
  }

  restart() {
    this.#set([]);
  }

  get #table() {
    return this.#moves.reduce(play, this.#start);
  }

  get #done() {
    return this.#moves.some((move) => move !== TURN);
  }

  /** @type {(moves: Move[], transition?: "move" | "jump") => true} */
  #set(moves, transition = "move") {
    const wasDone = this.#done;
    this.#moves = moves;
    this.#tellInput(null, { positionKey: String(++this.#changes) });
    this.board.show(this.#table, transition);
    fill(this.#message);
    fill(this.#spoken, moves.at(-1) === TURN && pileLabel(this.#table, "waste"));
    if (this.#done || wasDone) this.#onChange(this.#done ? moves : null);
    return true;
  }
}
