// A game's moves, with undo and redo. Nothing is changed in place.

import { isWon, layOut, play, refusal, TURN } from "./rules.js";

/** @import {Card, Move, Table} from "./rules.js" */
/** @typedef {{table: Table, move?: Move, before?: Position}} Position A table, and how it was reached. */
/** @typedef {{position: Position, undone: Move[]}} History The last of `undone` is the next to redo. */

export const UNDO = "undo";
export const REDO = "redo";

/** Reads the server's compact form, in which "s3 wf" is three turns and a card move. */
export const movesOf = (/** @type {string} */ line) =>
  line
    .split(" ")
    .flatMap((step) => (step[0] === TURN ? Array(Number(step.slice(1) || 1)).fill(TURN) : step || []));

/** @type {(before: Position, move: Move) => Position} */
const advance = (before, move) => ({ table: play(before.table, move), move, before });

/**
 * @param {(Card | null)[]} deck
 * @param {number} draw
 * @param {string} line
 * @param {string} [undone]
 * @returns {History}
 */
export function replay(deck, draw, line, undone = "") {
  return { position: movesOf(line).reduce(advance, { table: layOut(deck, draw) }), undone: movesOf(undone) };
}

/**
 * The history with one more entry (a move, "undo" or "redo"), or null if the rules refuse it.
 * @param {History} history
 * @param {string} entry
 * @returns {History | null}
 */
export function after({ position, undone }, entry) {
  const { table, before, move: last } = position;
  if (isWon(table)) return null;
  if (entry === UNDO) return before && last ? { position: before, undone: [...undone, last] } : null;
  const move = entry === REDO ? undone.at(-1) : entry;
  if (!move || refusal(table, move)) return null;
  return { position: advance(position, move), undone: entry === REDO ? undone.slice(0, -1) : [] };
}

/** How many undos take back the last card move and the turns after it. With no card move, they reach the deal. */
export function undosToLastCardMove(/** @type {History} */ history) {
  let count = 0;
  for (let at = history.position; at.before; at = at.before) {
    count += 1;
    if (at.move !== TURN) break;
  }
  return count;
}

/** @type {(table: Table, moves: Move[]) => {table: Table, move: Move}} The last of these moves, and the table that it is made on. */
export const lastMove = (table, moves) => ({
  table: moves.slice(0, -1).reduce(play, table),
  move: moves[moves.length - 1],
});
