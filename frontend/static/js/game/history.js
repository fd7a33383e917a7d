// A game's moves, with undo and redo. Nothing is changed in place.

import { isWon, play, refusal, TURN } from "./rules.js";

/** @import {Move, Table} from "./rules.js" */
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

/** @type {(start: Table, line: string, undone?: string) => History} */
export const replay = (start, line, undone = "") => ({
  position: movesOf(line).reduce(advance, { table: start }),
  undone: movesOf(undone),
});

/** @type {(opening: Table, json: import("../../../types/api").components["schemas"]["Table"]) => Table} A later table of the same game. */
export const laterTable = (opening, { foundations, columns, reserve, stock, waste, redeals }) => ({
  ...opening,
  foundations: Object.fromEntries(Object.entries(foundations).map(([suit, cards]) => [suit, cards.length])),
  columns,
  reserve: opening.reserve.slice(0, reserve.count),
  talon: [...waste, ...[...stock].reverse()],
  turned: waste.length,
  redeals,
});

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

/** Remembers which stock turns were made in one go, so that Undo and Redo can treat them as one step. */
export class Jumps {
  /** How far along the line the table is, counted from where this began to follow it. */
  #place = 0;
  /** @type {Set<number>} The places in the middle of a jump. */
  #midway = new Set();

  /** @param {string[]} entries made by one gesture */
  follow(entries) {
    const isJump = entries.every((entry) => entry === TURN);
    for (const [index, entry] of entries.entries()) {
      if (entry !== UNDO && entry !== REDO) {
        for (const place of this.#midway) if (place >= this.#place) this.#midway.delete(place);
        if (isJump && index) this.#midway.add(this.#place);
      }
      this.#place += entry === UNDO ? -1 : 1;
    }
  }

  get undos() {
    return this.#stepsToRest(-1);
  }

  get redos() {
    return this.#stepsToRest(1);
  }

  #stepsToRest(/** @type {number} */ direction) {
    let count = 1;
    while (this.#midway.has(this.#place + direction * count)) count += 1;
    return count;
  }
}

/** The moves of a log that have not been undone. */
export function lineIn(/** @type {string[]} */ log) {
  /** @type {Move[]} */
  const line = [];
  let length = 0;
  for (const entry of log) {
    if (entry !== UNDO && entry !== REDO) line[length] = entry;
    length += entry === UNDO ? -1 : 1;
  }
  return line.slice(0, length);
}

/** @type {(table: Table, moves: Move[]) => {table: Table, move: Move}} The last of these moves, and the table that it is made on. */
export const lastMove = (table, moves) => ({
  table: moves.slice(0, -1).reduce(play, table),
  move: moves[moves.length - 1],
});
