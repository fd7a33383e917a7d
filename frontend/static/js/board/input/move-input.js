// Makes the moves that taps, drops and keys ask for, and lets the player choose among several places.

import { dropIntent, tapIntent } from "../../game/intent.js";
import { movingCards, sourceOf, TURN, targetOf } from "../../game/rules.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { animationScale } from "../board.js";
import { cardName, pileName, reasonText } from "../labels.js";
import { listenToPointer } from "./pointer.js";

/** @import {Grip, Intent} from "../../game/intent.js" */
/** @import {Move, Table} from "../../game/rules.js" */
/**
 * @typedef {object} Config
 * @property {(move: Move) => boolean} play gets each legal move, and returns whether it was made
 * @property {() => boolean} ready is asked as each gesture begins: may the player move now?
 * @property {(text: string, lasting?: boolean) => void} say gets a refusal or, as `lasting`, a question; "" clears it
 * @property {boolean} [alwaysAsk] a tap never chooses between places for the player
 */

/** It reads the table that the board shows, and never changes it. */
export class MoveInput {
  /** @type {(intentOn: (table: Table) => Intent) => void} Called after a refusal, with what the same gesture would do on any table. */
  onRefusal = () => {};
  /** @type {(event: PointerEvent) => void} Called when a finger has turned the stock, and is still on it. */
  onStockPress = () => {};
  /** @type {Move | undefined} The move that is pointed at. */
  suggested;
  /** @type {Move[]} The moves on offer while the player chooses a place. */
  #choice = [];
  #config;
  #pointer;

  /**
   * @param {import("../board.js").Board} board
   * @param {Config} config
   */
  constructor(board, config) {
    this.board = board;
    this.ready = config.ready;
    this.say = config.say;
    this.#config = config;
    this.#pointer = listenToPointer(board, {
      ready: config.ready,
      tap: (grip, everyPlace) => this.tap(grip, everyPlace),
      pressStock: (event) => this.onStockPress(event),
      lift: () => this.cancelChoice(),
      drop: (grip, target) => this.#act((table) => dropIntent(table, grip, target), grip),
    });
  }

  /** The piles among which the player is choosing. */
  get placesOnOffer() {
    const table = /** @type {Table} */ (this.board.table);
    return [...new Set(this.#choice.map((move) => targetOf(table, move)))];
  }

  /**
   * Marks what a hint or a lesson points at. A tap on the card of `move` then makes that move.
   * @param {{from?: string[], to?: string[], named?: string[], counts?: Record<string, number>, move?: Move}} marks
   */
  suggest({ from = [], to = [], named = [], counts, move }) {
    this.board.mark("hint-from", from, counts);
    this.board.mark("hint-to", to);
    this.board.mark("named", named);
    this.suggested = move;
  }

  /** Ends a drag or a choice. Call it when the position changes. */
  cancel() {
    this.cancelChoice();
    this.#pointer.cancel();
  }

  cancelChoice() {
    if (!this.#choice.length) return;
    this.#choice = [];
    this.board.mark("chosen", []);
    this.board.mark("target", []);
    this.say("");
  }

  /** @type {(grip: Grip | null, everyPlace?: boolean) => boolean} Returns whether a card moved. */
  tap(grip, everyPlace = false) {
    const chosen = this.#choice.filter((move) => grip && move[1] === placeOf(grip.pile));
    const { alwaysAsk } = this.#config;
    // A second tap on the card takes the first place.
    const first = alwaysAsk ? undefined : this.#choice.find((move) => sourceOf(move) === grip?.pile);
    this.cancelChoice();
    if (!grip) return false;
    if (chosen.length > 1) {
      this.#askWhichRun(chosen);
      return false;
    }
    const move = chosen[0] ?? first;
    return this.#act(
      (table) => (move ? { moves: [move] } : tapIntent(table, grip, alwaysAsk || everyPlace, this.suggested)),
      grip,
    );
  }

  /** Only a choice of a place leads here, and the runs to one place differ in length. */
  async #askWhichRun(/** @type {Move[]} */ moves) {
    const { table } = this.board;
    const dialog = await import("./run-dialog.js").catch(() => null);
    if (!dialog) return this.say(gettext("That could not be loaded. Check your connection."));
    const move = table && (await dialog.askWhichRun(table, moves));
    if (move && JSON.stringify(this.board.table) === JSON.stringify(table)) this.#config.play(move);
  }

  /** @type {(intentOn: (table: Table) => Intent, grip: Grip) => boolean} */
  #act(intentOn, grip) {
    const { table } = this.board;
    if (!table) return false;
    const { moves, reason, ask } = intentOn(table);
    if (moves.length === 1 && !ask) return this.#config.play(moves[0]) && moves[0] !== TURN;
    if (moves.length) this.#offer(table, moves);
    if (reason) {
      this.say(reasonText(reason, table, grip.pile));
      for (const view of this.board.viewsIn(grip.pile).slice(grip.index)) if (!view.held) shake(view.element);
      this.onRefusal(intentOn);
    }
    return false;
  }

  /** @type {(table: Table, moves: Move[]) => void} */
  #offer(table, moves) {
    this.#choice = moves;
    const [source, lifted] = [sourceOf(moves[0]), moves.map((move) => movingCards(table, move))];
    const cards = lifted.reduce((most, each) => (each.length > most.length ? each : most));
    this.board.mark("chosen", [source], { [source]: cards.length });
    this.board.mark("target", this.placesOnOffer);
    const text =
      table.rules.runs && lifted.some(([card]) => card !== cards[0])
        ? gettext("Choose a place for cards from %(pile)s: %(places)s.")
        : gettext("Choose a place for the %(card)s: %(places)s.");
    const places = this.placesOnOffer.map(pileName).join(", ");
    this.say(interpolate(text, { card: cardName(cards[0]), pile: pileName(source), places }), true);
  }
}

/** A tap on any foundation chooses the right one. */
const placeOf = (/** @type {string} */ pile) => (pile[0] === "f" ? "f" : pile);

export function shake(/** @type {HTMLElement} */ element) {
  if (animationScale()) element.animate({ translate: ["0", "-5px", "4px", "-2px", "0"] }, 260);
}
