// What a player means by a tap or a drop: a move, a choice of moves, or something the rules refuse.

import { COLUMNS, cardsIn, isKnown, isSpare, movesFrom, refusal, TURN } from "./rules.js";

/** @import {Move, Refusal, Table} from "./rules.js" */
/** @typedef {{pile: string, index: number}} Grip A pile, and the lowest card of it that is held. */
/** @typedef {Refusal | "home" | "part" | "last" | "nowhere" | "no-column" | "one-way"} Reason */
/** @typedef {{moves: Move[], reason?: Reason}} Intent With no moves and no reason, nothing happens. */

const refused = (/** @type {Reason} */ reason) => ({ moves: [], reason });

/**
 * @param {Table} table
 * @param {Grip} grip
 * @param {boolean} [everyPlace] offer even the places that a plain tap passes over
 * @param {Move} [suggested] a move that is pointed at on the table
 * @returns {Intent} the likeliest move first
 */
export function tapIntent(table, { pile, index }, everyPlace = false, suggested = undefined) {
  if (pile === "stock") return table.talon.length ? { moves: [TURN] } : refused("no-cards");
  const cards = cardsIn(table, pile);
  const top = cards.at(-1);
  if (pile[0] === "f") return refused(top ? "home" : "base");
  if (!top) return refused(COLUMNS.includes(pile) ? "gap" : "empty");
  if (!isKnown(top)) return refused("unknown");

  const isColumn = COLUMNS.includes(pile) && cards.length > 1;
  const legal = movesFrom(table, pile[0]);
  if (!legal.length) return refused(isColumn ? "no-column" : "nowhere");
  const home = legal.filter((move) => move[1] === "f");
  const gaps = legal.filter((move) => move[1] !== "f" && !cardsIn(table, move[1]).length);
  const packs = legal.filter((move) => !home.includes(move) && !gaps.includes(move));

  const pointedAt = legal.filter(
    (move) => move === suggested && (move[1] !== "f" || index === cards.length - 1),
  );
  if (everyPlace) return { moves: [...new Set([...pointedAt, ...legal])] };
  if (pointedAt.length) return { moves: pointedAt };
  if (isColumn && index < cards.length - 1 && packs.length) return { moves: packs };
  if (home.length && (isColumn || top[0] === table.base || isSpare(table, top))) return { moves: home };
  // All gaps are equal, and a gap is too valuable for a card that has another place.
  return { moves: home.length + packs.length ? [...home, ...packs] : gaps.slice(0, 1) };
}

/**
 * @param {Table} table
 * @param {Grip} grip
 * @param {string} target the pile on which the cards are let go
 * @returns {Intent}
 */
export function dropIntent(table, { pile, index }, target) {
  if (target === pile) return { moves: [] };
  if (pile[0] === "f") return refused("home");
  if (target[0] !== "f" && !COLUMNS.includes(target)) return refused("one-way");
  if (COLUMNS.includes(pile)) {
    if (target[0] === "f" && index < cardsIn(table, pile).length - 1) return refused("last");
    if (target[0] !== "f" && index > 0) return refused("part");
  }
  const move = pile[0] + target[0];
  const reason = refusal(table, move);
  return reason ? refused(reason) : { moves: [move] };
}
