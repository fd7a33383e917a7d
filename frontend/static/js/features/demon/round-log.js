// One round of a finished match, played again from its log. A `count` is how many of its moves have been made.

import { TURN } from "../../game/rules.js";
import { play } from "./rules.js";

/** @import {Round} from "./rules.js" */
/** @typedef {import("../../../../types/api").components["schemas"]["RoundEntry"]} Entry */

export class RoundLog {
  /**
   * @param {Round} opening
   * @param {Entry[]} moves
   */
  constructor(opening, moves) {
    this.moves = moves;
    /** The whole table at each count. */
    this.states = [opening];
    for (const [count, { seat, move }] of moves.entries())
      this.states.push(play(this.states[count], seat, move));
    /** The count just after each card move, and then the end. */
    this.stops = [...moves.flatMap(({ move }, count) => (move === TURN ? [] : count + 1)), moves.length];
  }

  /** The time since the deal. */
  msAt(/** @type {number} */ count) {
    return this.moves[count - 1]?.ms ?? 0;
  }

  /** Where a count lies on the round's clock, from 0 to 1. */
  shareAt(/** @type {number} */ count) {
    return this.msAt(count) / (this.msAt(this.moves.length) || 1);
  }

  /** @type {(seat: number) => number[][]} [share, cards home] at the deal, and whenever the seat sent a card home. */
  courseOf(seat) {
    const homes = this.states.map(({ tables }) => tables[seat].home);
    return homes.flatMap((home, count) => (home === homes[count - 1] ? [] : [[this.shareAt(count), home]]));
  }
}
