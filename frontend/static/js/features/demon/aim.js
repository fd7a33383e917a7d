// What a tap means while rivals change the shared piles: the move that the player saw when they aimed it.

import { tapIntent } from "../../game/intent.js";
import { cardsIn, letterOf, movingCards, rankAbove, refusal } from "../../game/rules.js";
import { arrivals, fitsHome } from "./rules.js";

/** @import {Grip} from "../../game/intent.js" */
/** @import {Card, Move, Table} from "../../game/rules.js" */
/** @import {Loss} from "./own-moves.js" */
/** @import {Round} from "./rules.js" */

/** For this long after a place is taken, a tap is still meant for it. */
export const STILL_AIMED_MS = 1200;
/** Nobody sees a new place and taps for it sooner than this. */
export const REACTION_MS = 250;

export class Aim {
  /** @type {Map<Card, {at: number, seat: number}>} When a rival last played each card. */
  #played = new Map();
  /** @type {Map<Card, number>} When a rival last gave each card its only place. */
  #opened = new Map();
  #seat;

  constructor(/** @type {number} */ seat) {
    this.#seat = seat;
  }

  /** @type {(before: Round, after: Round, at: number) => void} Takes two of the server's snapshots of one round. */
  watch(before, after, at) {
    for (const { card, seat } of arrivals(before, after)) {
      if (seat === this.#seat) continue;
      const next = rankAbove(card[0]) + card[1];
      this.#played.set(card, { at, seat });
      if (!fitsHome(before.foundations, next)) this.#opened.set(next, at);
    }
  }

  /** @type {(card: Card, at: number) => Loss | undefined} The rival who took the card's place just before this moment, or since. */
  beaten(card, at) {
    const played = this.#played.get(card);
    return played && at - played.at < STILL_AIMED_MS ? { card, seat: played.seat } : undefined;
  }

  /** @type {(at: number) => Card[]} The top cards that rivals covered just before this moment, or since. */
  covered(at) {
    const cards = [...this.#played.keys()].filter((card) => card[0] !== "A" && this.beaten(card, at));
    return cards.map(([rank, suit]) => rankAbove(rank, 12) + suit);
  }

  /**
   * @param {Table} table judged by the shared piles as they are now
   * @param {Grip} grip on the reserve, the waste or a column
   * @param {number} at when the finger came down
   * @returns {{move?: Move, late?: Loss}} neither, if the card has nowhere to go
   */
  tap(table, grip, at) {
    const cards = cardsIn(table, grip.pile);
    const [card, home] = [cards[cards.length - 1], `${letterOf(grip.pile)}f`];
    /** @type {Table} */
    const withNoHome = { ...table, judge: (_, move) => (move[1] === "f" ? "suit" : refusal(table, move)) };
    const [pack] = tapIntent(withNoHome, grip).moves;
    const held = cards.length - grip.index;
    if (pack && held > 1 && movingCards(table, pack).length === held) return { move: pack };
    if (!refusal(table, home)) {
      const unseen = at - (this.#opened.get(card) ?? -Infinity) < REACTION_MS;
      return { move: pack && unseen ? pack : home };
    }
    const late = this.beaten(card, at);
    return late ? { late } : { move: pack };
  }
}
