// Solitaire's gestures, made quicker: a tap never asks, and goes home if it can. It keeps the meaning that it was aimed with.

import { MoveInput, shake } from "../../board/input/move-input.js";
import { connectStockHold } from "../../board/input/stock-hold.js";
import { cardsIn } from "../../game/rules.js";
import { gettext } from "../../lib/i18n.js";
import { SOURCES } from "./rules.js";

/** @import {Config} from "../../board/input/move-input.js" */
/** @import {Grip, Reason} from "../../game/intent.js" */
/** @import {Table} from "../../game/rules.js" */
/** @import {Aim} from "./aim.js" */
/** @import {Loss} from "./own-moves.js" */
/** @import {SeatBoard} from "./seat-board.js" */
/** @typedef {Config & {aim: () => Aim, onLate: (loss: Loss) => void, onRelease: () => void}} DemonConfig */

/** A tap this soon after a card has come back was aimed at the card that it covered. */
const SETTLE_MS = 600;

/** @returns {Partial<Record<Reason, string>>} the reasons that read differently here */
function reasonTexts() {
  const noPile = gettext("A foundation starts with an Ace, and builds up in suit.");
  const rank = gettext("A column builds down by one, and nothing goes on an Ace.");
  return { suit: noPile, base: gettext("Tap one of your own cards to send it home."), rank };
}

export class DemonInput extends MoveInput {
  /** @type {{id: number, at: number} | null} The finger that is on the player's cards. */
  #press = null;
  #settling = { piles: SOURCES, until: 0 };
  #lastPile = "";
  #config;

  /**
   * @param {SeatBoard} board
   * @param {DemonConfig} config
   */
  constructor(board, config) {
    super(board, config);
    this.#config = config;
    /** @type {MoveInput["onRefusal"]} */
    this.onRefusal = (intentOn) => {
      const { reason } = intentOn(/** @type {Table} */ (board.table));
      const text = reason && reasonTexts()[reason];
      if (text) config.say(text);
    };
    connectStockHold(this);
    const release = () => {
      this.#press = null;
      config.onRelease();
    };
    // These come after the board's own listeners, which turn the stock on a press and make a move on a release.
    board.root.addEventListener("pointerdown", ({ pointerId: id, timeStamp: at, isPrimary }) => {
      if (isPrimary || !this.#press) this.#press = { id, at };
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
      addEventListener(type, ({ pointerId }) => pointerId === this.#press?.id && release());
    addEventListener("blur", release);
  }

  get touching() {
    return this.#press !== null;
  }

  /** When the gesture began. */
  get began() {
    return this.#press?.at ?? performance.now();
  }

  get dragging() {
    return this.board.cards.some((view) => view.held);
  }

  /** Call it with the table from before moves were taken back, once the new one is drawn. */
  settleFrom(/** @type {Table} */ before) {
    const now = /** @type {Table} */ (this.board.table);
    const piles = SOURCES.filter((pile) => String(cardsIn(before, pile)) !== String(cardsIn(now, pile)));
    this.#settling = { piles, until: performance.now() + SETTLE_MS };
  }

  /** Lets the player choose among all of a pile's places, home included. */
  offerEveryPlace(/** @type {string} */ pile) {
    this.cancelChoice();
    this.#lastPile = pile;
    if (this.ready() && SOURCES.includes(pile))
      super.tap({ pile, index: this.board.viewsIn(pile).length - 1 }, true);
  }

  /** @type {MoveInput["tap"]} */
  tap(grip, everyPlace = false) {
    const { table } = this.board;
    const choices = this.placesOnOffer;
    const answers = grip && choices.length > 0 && [...choices, this.#lastPile].includes(grip.pile);
    if (!table || !grip || answers || !SOURCES.includes(grip.pile)) return super.tap(grip, everyPlace);
    this.cancelChoice();
    this.#lastPile = grip.pile;
    const at = this.began;
    if (at < this.#settling.until && this.#settling.piles.includes(grip.pile)) return false;
    const { move, late } = this.#config.aim().tap(table, grip, at);
    if (late) {
      for (const view of this.board.viewsIn(grip.pile).slice(-1)) shake(view.element);
      this.#config.onLate(late);
      return false;
    }
    // A key cannot point at a card within a column, so it still asks where several moves fit.
    return move && (move[1] === "f" || !everyPlace) ? this.#config.play(move) : super.tap(grip, everyPlace);
  }
}
