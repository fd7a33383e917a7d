// What a player means by a tap or a drop: a move, a choice of moves, or something the rules refuse.

import {
  COLUMNS,
  cardsIn,
  isKnown,
  isRun,
  isSpare,
  letterOf,
  movesFrom,
  movingCards,
  refusal,
  TURN,
} from "./rules.js";

/** @import {Move, Refusal, Table} from "./rules.js" */
/** @typedef {{pile: string, index: number}} Grip A pile, and the lowest card of it that is held. */
/** @typedef {Refusal | "covered" | "last" | "nowhere" | "no-column" | "one-way"} Reason */
/** @typedef {{moves: Move[], reason?: Reason, ask?: boolean}} Intent With no moves and no reason, nothing happens. `ask` means that even a single move is only offered. */

const refused = (/** @type {Reason} */ reason) => ({ moves: [], reason });

/** @type {(table: Table, move: Move) => Intent} */
function only(table, move) {
  const reason = refusal(table, move);
  return reason ? refused(reason) : { moves: [move] };
}

/**
 * @param {Table} table
 * @param {Grip} grip
 * @param {boolean} [everyPlace] offer even the places that a plain tap passes over
 * @param {Move} [suggested] a move that is pointed at on the table
 * @returns {Intent} the likeliest move first
 */
export function tapIntent(table, { pile, index }, everyPlace = false, suggested = undefined) {
  const cards = cardsIn(table, pile);
  const top = cards.at(-1);
  if (pile === "stock") return only(table, TURN);
  if (pile[0] === "f" && !(top && table.rules.from_foundation)) return refused(top ? "home" : "base");
  if (!top) return refused(COLUMNS.includes(pile) && !table.rules.runs ? "gap" : "empty");
  if (!isKnown(top)) return refused("unknown");
  if (pile === "reserve" && index < cards.length - 1) return refused("covered");

  const isColumn = COLUMNS.includes(pile) && cards.length > 1;
  const legal = movesFrom(table, letterOf(pile));
  if (!legal.length) {
    if (pile[0] === "f" && top[0] === table.base) return refused("base-stays");
    return refused(isColumn ? "no-column" : "nowhere");
  }
  const startsHere = (/** @type {Move} */ move) => movingCards(table, move).length === cards.length - index;
  const pointedAt = legal.filter(
    (move) => move === suggested && (startsHere(move) || !(move[1] === "f" || isRun(move))),
  );
  // A stray tap must not take a card from its foundation.
  if (everyPlace || pile[0] === "f")
    return { moves: [...new Set([...pointedAt, ...legal])], ask: pile[0] === "f" };
  if (pointedAt.length) return { moves: pointedAt };

  // With runs, a tap means the tapped card, if that can move.
  const meant = table.rules.runs && legal.some(startsHere) ? legal.filter(startsHere) : legal;
  const home = meant.filter((move) => move[1] === "f");
  const gaps = meant.filter((move) => move[1] !== "f" && !cardsIn(table, move[1]).length);
  const packs = meant.filter((move) => !home.includes(move) && !gaps.includes(move));
  if (isColumn && index < cards.length - 1 && packs.length) return { moves: packs };
  if (home.length && (isColumn || top[0] === table.base || isSpare(table, top))) return { moves: home };
  // All gaps are equal, and a gap is too valuable for a card that has another place.
  if (home.length + packs.length) return { moves: [...home, ...packs] };
  return startsHere(gaps[0]) ? { moves: gaps.slice(0, 1) } : refused("column-to-gap");
}

/**
 * @param {Table} table
 * @param {Grip} grip
 * @param {string} target the pile on which the cards are let go
 * @returns {Intent}
 */
export function dropIntent(table, { pile, index }, target) {
  if (target === pile) return { moves: [] };
  if (pile[0] === "f" && !table.rules.from_foundation) return refused("home");
  if (target[0] !== "f" && !COLUMNS.includes(target)) return refused("one-way");
  const count = cardsIn(table, pile).length - index;
  if (count > 1 && pile === "reserve") return refused("covered");
  if (!COLUMNS.includes(pile)) return only(table, letterOf(pile) + target[0]);
  if (target[0] === "f") return count > 1 ? refused("last") : only(table, `${pile}f`);
  return only(table, index ? `${pile}${target}:${count}` : pile + target);
}
