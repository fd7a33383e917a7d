// Facts about a table that need no search: stuck, only shuffling, a blocked column, safe moves and the automatic finish.

import {
  cardMoves,
  cardsHome,
  height,
  isKnown,
  isSpare,
  isWon,
  movesFrom,
  movingCards,
  play,
  refusal,
  TURN,
} from "./rules.js";

/** @import {Card, Move, Table} from "./rules.js" */

/** Every table that the stock alone can bring up: the rest of this pass, and any next one. Item n takes n turns. */
export function tablesByTurning(/** @type {Table} */ table) {
  /** @type {Map<number, Table>} */
  const seen = new Map();
  for (let next = table; !seen.has(next.turned); next = refusal(next, TURN) ? next : play(next, TURN))
    seen.set(next.turned, next);
  return [...seen.values()];
}

/** True if the game is not won and no card can move after any number of turns. A secret card makes it false. */
export function isStuck(/** @type {Table} */ table) {
  if (isWon(table) || ![...table.columns.flat(), ...table.reserve.slice(-1)].every(isKnown)) return false;
  return tablesByTurning(table).every((turned) => cardMoves(turned).length === 0);
}

/**
 * How an unfinished game stands. The server's `state` says the same, but does not know of unsaved moves.
 * @returns {"playing" | "no_moves" | "blocked" | "shuffling"}
 */
export function stateInPlay(/** @type {Table} */ table) {
  if (isStuck(table)) return "no_moves";
  if (!table.talon.length && !table.reserve.length && deadColumn(table)) return "blocked";
  return isOnlyShuffling(table) ? "shuffling" : "playing";
}

/** With more arrangements than this, the table says nothing. */
const MOST_ARRANGEMENTS = 1500;

/** True if cards can move, but no number of moves takes one from the reserve or the waste, or gets more home. */
export function isOnlyShuffling(/** @type {Table} */ table) {
  if (!table.rules.runs || isWon(table)) return false;
  if (!searched.has(table)) searched.set(table, searchShuffles(table));
  return Boolean(searched.get(table));
}

/** @type {WeakMap<Table, boolean>} A screen asks about one table several times. */
const searched = new WeakMap();

function searchShuffles(/** @type {Table} */ start) {
  const keyOf = (/** @type {Table} */ { columns }) => columns.map(String).sort().join("/");
  const wasteSizes = tablesByTurning(start).map(({ turned }) => turned);
  const tables = new Map([[keyOf(start), start]]);
  for (const table of tables.values()) {
    if (wasteSizes.some((turned) => movesFrom({ ...table, turned }, "w").length)) return false;
    for (const move of cardMoves(table)) {
      const next = play(table, move);
      if (next.reserve.length < start.reserve.length || cardsHome(next) > cardsHome(start)) return false;
      if (!tables.has(keyOf(next))) tables.set(keyOf(next), next);
    }
    if (tables.size > MOST_ARRANGEMENTS) return false;
  }
  return cardMoves(start).length > 0;
}

/**
 * A column that can never clear, because `upper` lies on `lower`, which must go home before it.
 * @param {Table} table
 * @returns {{column: number, lower: Card, upper: Card} | null}
 */
export function deadColumn({ columns, base, rules }) {
  if (rules.runs) return null;
  for (const [index, cards] of columns.entries()) {
    for (const [depth, lower] of cards.entries()) {
      const upper = cards
        .slice(depth + 1)
        .find((card) => card[1] === lower[1] && height(card, base) > height(lower, base));
      if (upper) return { column: index + 1, lower, upper };
    }
  }
  return null;
}

const movesHome = (/** @type {Table} */ table) => cardMoves(table).filter((move) => move[1] === "f");

/** Moves home that cannot cost the game. At draw 2 and 3, taking a waste card regroups the stock. */
export const safeMoves = (/** @type {Table} */ table) =>
  movesHome(table).filter(
    (move) => (move[0] !== "w" || table.draw === 1) && isSpare(table, movingCards(table, move)[0]),
  );

/**
 * The turns and foundation moves that win from here, or null. It never looks at a face-down reserve card.
 * @param {Table} start
 * @returns {Move[] | null}
 */
export function finishingLine(start) {
  if ((start.reserve.length > 1 && !start.rules.open_reserve) || isWon(start)) return null;
  const line = [];
  let table = start;
  while (!isWon(table)) {
    const tables = tablesByTurning(table);
    const turns = tables.findIndex((turned) => movesHome(turned).length);
    if (turns < 0) return null;
    const lowness = (/** @type {Move} */ move) => height(movingCards(tables[turns], move)[0], start.base);
    const [move] = movesHome(tables[turns]).sort((a, b) => lowness(a) - lowness(b));
    line.push(...Array(turns).fill(TURN), move);
    table = play(tables[turns], move);
  }
  return line;
}
