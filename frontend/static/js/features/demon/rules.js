// The rules of Racing Demon, as pure functions on top of solitaire's. The server decides; these predict and replay.

import * as solitaire from "../../game/rules.js";

/** @import {Card, Move, Refusal, Table} from "../../game/rules.js" */
/**
 * One seat's cards. Its own `foundations` stay empty, because its `home` cards lie on the shared piles.
 * `taken` is whether a card has left the waste since it was last turned over.
 * @typedef {Table & {home: number, taken: boolean}} SeatTable
 */
/**
 * @typedef {object} Round
 * @property {Card[]} foundations the top card of each shared pile, oldest pile first
 * @property {number[]} owners the seat that played each of those cards
 * @property {SeatTable[]} tables
 */
/** @typedef {{columns: Card[][], reserve: {count: number, top: Card | null}, stock: Card[], waste: Card[], home: number, taken: boolean}} TableJson */

const { CLASSIC, COLUMNS, RANKS, TURN, isKnown, movingCards } = solitaire;

export const RESERVE_PENALTY = 2;
/** The piles whose top card may go home. */
export const SOURCES = ["reserve", ...COLUMNS, "waste"];

const UNCHANGING = {
  deck: [],
  base: "A",
  foundations: { C: 0, D: 0, H: 0, S: 0 },
  rules: { ...CLASSIC, runs: true },
  redeals: null,
};

/** @type {(packs: Card[][], draw: number, reserveSizes: number[]) => Round} */
export function deal(packs, draw, reserveSizes) {
  const tables = reserveSizes.map((size, seat) => ({
    ...UNCHANGING,
    draw,
    reserve: packs[seat].slice(0, size),
    columns: packs[seat].slice(size, size + 4).map((card) => [card]),
    talon: packs[seat].slice(size + 4),
    turned: 0,
    home: 0,
    taken: false,
  }));
  return { foundations: [], owners: [], tables };
}

/** @type {(json: {foundations: Card[], owners: number[], tables: TableJson[]}, draw: number) => Round} From the API's `round`. */
export function roundFrom({ foundations, owners, tables }, draw) {
  const tableFrom = (/** @type {TableJson} */ { columns, reserve, stock, waste, home, taken }) => ({
    ...UNCHANGING,
    draw,
    reserve: Array.from(
      { length: reserve.count },
      (_, n) => (n === reserve.count - 1 && reserve.top) || `?${n}`,
    ),
    columns,
    talon: [...waste, ...[...stock].reverse()],
    turned: waste.length,
    home,
    taken,
  });
  return { foundations, owners, tables: tables.map(tableFrom) };
}

export const points = (/** @type {SeatTable} */ { home, reserve }) => home - RESERVE_PENALTY * reserve.length;

/** Whether a reserve is empty, which ends the round. */
export const isOut = (/** @type {Round} */ { tables }) => tables.some(({ reserve }) => !reserve.length);

/** Every card that the seat has not brought home. */
export const cardsHeld = (/** @type {Table} */ { columns, reserve, talon }) => [
  ...columns.flat(),
  ...reserve,
  ...talon,
];

/** @type {(foundations: Card[], card: Card) => number} The oldest pile that takes it, or -1. An Ace gets a new one. */
export function pileFor(foundations, card) {
  if (card[0] === "A") return foundations.length;
  return foundations.indexOf(RANKS[RANKS.indexOf(card[0]) - 1] + card[1]);
}

/** @type {(foundations: Card[], card: Card) => boolean} */
export const fitsHome = (foundations, card) => pileFor(foundations, card) >= 0;

/** @type {(foundations: Card[], table: Table, move: Move) => Refusal | null} Why the move is illegal, if it is. */
function whyNot(foundations, table, move) {
  const [card] = move === TURN ? [] : movingCards(table, move);
  if (card && isKnown(card) && move[1] === "f") return fitsHome(foundations, card) ? null : "suit";
  // Columns do not wrap, so a King goes on nothing.
  return solitaire.refusal({ ...table, judge: undefined }, move) ?? (card?.[0] === "K" ? "rank" : null);
}

/** @type {(table: Table, foundations: () => Card[]) => Table} A table that solitaire's gestures judge by these rules. */
export const judged = (table, foundations) => ({
  ...table,
  judge: (asked, move) => whyNot(foundations(), asked, move),
});

/** @type {(round: Round, seat: number) => Move[]} */
export function legalMoves(round, seat) {
  if (isOut(round)) return [];
  const table = judged(round.tables[seat], () => round.foundations);
  return [...solitaire.cardMoves(table), ...(table.talon.length ? [TURN] : [])];
}

/** @type {(round: Round, seat: number) => boolean} Whether the seat can only turn the stock, or pass runs to and fro. */
export function isStuck(round, seat) {
  const table = round.tables[seat];
  const moves = legalMoves(round, seat);
  if (isOut(round) || ![...table.columns.flat(), ...table.reserve.slice(-1)].every(isKnown)) return false;
  // A run uncovers a card of the rank and colour that it covers, so it helps only if that card can go home.
  const helps = (/** @type {Move} */ move) =>
    !solitaire.isRun(move) ||
    fitsHome(round.foundations, playOwn(table, move).columns[Number(move[0]) - 1].slice(-1)[0]);
  if (moves.some((move) => move !== TURN && helps(move))) return false;
  // Every card of the stock comes up in the end, since an idle pass shifts them.
  return table.talon.every((_, place) =>
    ["f", ...COLUMNS].every((to) => whyNot(round.foundations, { ...table, turned: place + 1 }, `w${to}`)),
  );
}

/** @type {(table: SeatTable, move: Move) => SeatTable} The seat's own cards after a legal move. */
export function playOwn(table, move) {
  const { talon, foundations, home, taken } = table;
  if (move === TURN && table.turned === talon.length) {
    // After a pass that gave nothing, the first card goes to the bottom, so that other cards come up.
    return { ...table, talon: taken ? talon : [...talon.slice(1), talon[0]], turned: 0, taken: false };
  }
  const after = solitaire.play(table, move);
  return { ...after, foundations, home: home + Number(move[1] === "f"), taken: taken || move[0] === "w" };
}

/** @type {(round: Round, seat: number, move: Move) => Round} The round after a legal move. */
export function play(round, seat, move) {
  const [foundations, owners, tables] = [[...round.foundations], [...round.owners], [...round.tables]];
  if (move[1] === "f") {
    const [card] = movingCards(tables[seat], move);
    const pile = pileFor(foundations, card);
    [foundations[pile], owners[pile]] = [card, seat];
  }
  tables[seat] = playOwn(tables[seat], move);
  return { foundations, owners, tables };
}

/**
 * The cards that went home between two states of a round, each with the seat that played it.
 * @type {(before: Round, after: Round) => {card: Card, seat: number}[]}
 */
export function arrivals(before, after) {
  /** @type {(round: Round, seat: number, card: Card) => boolean} */
  const holds = (round, seat, card) => cardsHeld(round.tables[seat]).includes(card);
  return after.foundations.flatMap((top, pile) => {
    const [from, to] = [RANKS.indexOf(before.foundations[pile]?.[0]), RANKS.indexOf(top[0])];
    return [...RANKS.slice(from + 1, to + 1)].map((rank) => {
      const card = rank + top[1];
      // Only the top card's owner is told. A covered card is from the seat that no longer has it.
      const giver = after.tables.findIndex(
        (_, seat) => holds(before, seat, card) && !holds(after, seat, card),
      );
      return { card, seat: card === top || giver < 0 ? after.owners[pile] : giver };
    });
  });
}
