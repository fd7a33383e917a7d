// What a player can know about the stock and the waste: which cards have been seen, and which ones turning brings up.

import { tablesByTurning } from "./analysis.js";
import { REDO, UNDO } from "./history.js";
import { cardMoves, movesFrom, play, TURN } from "./rules.js";

/** @import {History} from "./history.js" */
/** @import {Card, Move, Table} from "./rules.js" */

const STOCK_SIZE = 34;

/** The most stock turns that the line has held at any point of this log. */
export function mostTurnsIn(/** @type {string[]} */ log) {
  /** @type {string[]} */
  const line = [];
  let [length, turns, most] = [0, 0, 0];
  for (const entry of log) {
    if (entry === UNDO) {
      if (line[--length] === TURN) turns -= 1;
      continue;
    }
    if (entry !== REDO) line[length] = entry;
    if (line[length++] === TURN) most = Math.max(most, ++turns);
  }
  return most;
}

/** The moves that a history still holds: those on the table, and those that can be redone. */
export function movesKept(/** @type {History} */ { position, undone }) {
  const moves = [];
  for (let at = position; at.before && at.move; at = at.before) moves.push(at.move);
  return [...undone, ...moves].reverse();
}

/** @type {(table: Table, turns: number) => Card[]} The cards that a game's first turns do not reach, whatever is played between them. */
export const unseenAfter = ({ deck, draw }, turns) => deck.slice(-STOCK_SIZE).slice(turns * draw);

/** @type {(cards: Card[], draw: number) => Card[][]} The cards of each turn. Only the last of a group can be played. */
const groupsOf = (cards, draw) =>
  Array.from({ length: Math.ceil(cards.length / draw) }, (_, n) => cards.slice(n * draw, (n + 1) * draw));

/** @type {(groups: Card[][]) => Card[]} */
export const broughtUp = (groups) => groups.flatMap((group) => group.slice(-1));

/** The groups of the rest of this pass, of the next pass, and of the next pass if the waste's `top` card is played. */
export function passesOf(/** @type {Table} */ { talon, turned, draw, redeals }) {
  const top = /** @type {Card | undefined} */ (talon[turned - 1]);
  const others = talon.filter((card) => card !== top);
  return {
    top,
    thisPass: groupsOf(talon.slice(turned), draw),
    nextPass: redeals === 0 ? [] : groupsOf(talon, draw),
    withoutTop: top && redeals !== 0 ? groupsOf(others, draw) : [],
  };
}

/** @type {(table: Table, card: Card) => Move[]} The moves that a card would have on top of the waste. */
const movesOnTop = (table, card) => movesFrom({ ...table, turned: table.talon.indexOf(card) + 1 }, "w");

/** @type {(table: Table, card: Card) => boolean} */
export const hasPlace = (table, card) => movesOnTop(table, card).length > 0;

/**
 * The seen cards that the next pass gains and loses if the waste's top card is played. A lost card has a place now,
 * and a gained one has a place after one of the top card's moves.
 * @param {Table} table
 * @param {Card[]} unseen
 */
export function regrouping(table, unseen) {
  const { top, nextPass, withoutTop } = passesOf(table);
  const [before, after] = [nextPass, withoutTop].map((groups) =>
    broughtUp(groups).filter((card) => card !== top && !unseen.includes(card)),
  );
  const played = movesFrom(table, "w").map((move) => play(table, move));
  return {
    gained: after.filter((card) => !before.includes(card) && played.some((next) => hasPlace(next, card))),
    lost: before.filter((card) => !after.includes(card) && hasPlace(table, card)),
  };
}

/**
 * The card moves on the table, and the seen cards that can move once the stock has been turned, soonest first.
 * @param {Table} table
 * @param {Card[]} unseen
 */
export function movesOnOffer(table, unseen) {
  const later = tablesByTurning(table).flatMap(({ talon, turned }, turns) => {
    const card = talon[turned - 1];
    return turns && card && !unseen.includes(card) && hasPlace(table, card) ? [{ card, turns }] : [];
  });
  return { now: cardMoves(table), later };
}

/** @type {(table: Table, move: Move) => boolean} All gaps are equal, so lists show only the move to the first. */
export function fillsLaterGap({ columns }, move) {
  const target = Number(move[1]) - 1;
  return columns[target]?.length === 0 && columns.findIndex((cards) => !cards.length) < target;
}

/** For each size that turning can give the waste, the fewest turns. */
export const turnsToReach = (/** @type {Table} */ table) =>
  new Map(tablesByTurning(table).map(({ turned }, turns) => [turned, turns]));
