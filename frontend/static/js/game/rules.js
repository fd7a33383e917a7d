// The rules. The browser uses them only to predict the result of a move; the server decides.

export const RANKS = "A23456789TJQK";
export const SUITS = [..."CDHS"];
export const COLUMNS = [..."1234"];
export const TURN = "s";

/** @typedef {string} Card Rank then suit, as in "TD". One that the server keeps secret starts with "?". */
/** @typedef {string} Move "s", or a source (w, r, 1-4) and a target (f, 1-4). */
/** @typedef {"no-cards" | "empty" | "unknown" | "base" | "suit" | "gap" | "whole" | "colour" | "rank"} Refusal */

/**
 * Piles run from bottom to top. Turning never reorders the stock and the waste, so they are one `talon`,
 * whose first `turned` cards are the waste.
 * @typedef {object} Table
 * @property {Card[]} deck
 * @property {string} base
 * @property {number} draw
 * @property {Record<string, number>} foundations cards home in each suit
 * @property {Card[][]} columns
 * @property {Card[]} reserve
 * @property {Card[]} talon
 * @property {number} turned
 */

export const isKnown = (/** @type {Card} */ card) => card[0] !== "?";
export const isRed = (/** @type {Card} */ card) => card[1] === "D" || card[1] === "H";
export const cardsHome = (/** @type {Table} */ table) =>
  SUITS.reduce((sum, suit) => sum + table.foundations[suit], 0);
export const isWon = (/** @type {Table} */ table) => cardsHome(table) === 52;

/** @type {(rank: string, steps?: number) => string} Ranks wrap: Ace follows King. */
export const rankAbove = (rank, steps = 1) => RANKS[(RANKS.indexOf(rank) + steps) % 13];

/** @type {(card: Card, base: string) => number} How many cards of its suit go home before this one. */
export const height = (card, base) => (RANKS.indexOf(card[0]) - RANKS.indexOf(base) + 13) % 13;

/** @type {(card: Card, target: Card) => boolean} */
const packsOn = (card, target) => isRed(card) !== isRed(target) && rankAbove(card[0]) === target[0];

/**
 * @param {(Card | null)[]} cards the deck, with null for each secret card
 * @param {number} draw
 * @returns {Table}
 */
export function layOut(cards, draw) {
  const deck = cards.map((card, place) => card ?? `?${place}`);
  return {
    deck,
    base: deck[13][0],
    draw,
    foundations: { C: 0, D: 0, H: 0, S: 0, [deck[13][1]]: 1 },
    columns: deck.slice(14, 18).map((card) => [card]),
    reserve: deck.slice(0, 13),
    talon: deck.slice(18),
    turned: 0,
  };
}

/**
 * @param {Table} table
 * @param {string} pile "stock", "waste", "reserve", "1" to "4", or "f" and a suit
 * @returns {Card[]}
 */
export function cardsIn(table, pile) {
  if (pile === "stock") return table.talon.slice(table.turned).reverse();
  if (pile === "waste") return table.talon.slice(0, table.turned);
  if (pile === "reserve") return table.reserve;
  if (pile[0] !== "f") return table.columns[Number(pile) - 1];
  return Array.from(
    { length: table.foundations[pile[1]] },
    (_, step) => rankAbove(table.base, step) + pile[1],
  );
}

/** The pile that a move takes from. */
export const sourceOf = (/** @type {Move} */ move) =>
  ({ s: "stock", w: "waste", r: "reserve" })[move[0]] ?? move[0];

/** @type {(table: Table, move: Move) => string} The pile that a card move adds to. */
export const targetOf = (table, move) => (move[1] === "f" ? `f${movingCards(table, move)[0][1]}` : move[1]);

/** @type {(table: Table, move: Move) => Card[]} The cards that a card move would pick up. */
export function movingCards(table, move) {
  const cards = cardsIn(table, sourceOf(move));
  return COLUMNS.includes(move[0]) && move[1] !== "f" ? cards : cards.slice(-1);
}

/** @type {(table: Table, move: Move) => Refusal | null} Why the move is illegal, if it is. */
export function refusal(table, move) {
  if (move === TURN) return table.talon.length ? null : "no-cards";
  const cards = movingCards(table, move);
  const [card] = cards;
  if (!card) return "empty";
  if (!isKnown(card)) return "unknown";
  if (move[1] === "f") {
    const count = table.foundations[card[1]];
    return height(card, table.base) === count ? null : count ? "suit" : "base";
  }
  const target = cardsIn(table, move[1]).at(-1);
  if (!target) return move[0] === "w" ? null : "gap";
  if (!isKnown(target)) return "unknown";
  if (packsOn(card, target)) return null;
  if (cards.length > 1) return "whole";
  return isRed(card) === isRed(target) ? "colour" : "rank";
}

/** @type {(table: Table, source: string) => Move[]} Legal moves from w, r or a column, the one home first. */
export const movesFrom = (table, source) =>
  ["f", ...COLUMNS]
    .map((target) => source + target)
    .filter((move) => move[1] !== source && !refusal(table, move));

/** @type {(table: Table) => Move[]} */
export const cardMoves = (table) => ["r", ...COLUMNS, "w"].flatMap((source) => movesFrom(table, source));

/** @type {(table: Table, card: Card) => boolean} No card could still need to lie on this one. */
export function isSpare(table, card) {
  const needed = height(card, table.base);
  const others = SUITS.filter((suit) => isRed(card[0] + suit) !== isRed(card));
  return needed > 0 && others.every((suit) => table.foundations[suit] >= needed);
}

/** @type {(table: Table, move: Move) => Table} The table after a legal move and its refill. */
export function play(table, move) {
  let { foundations, reserve, talon, turned } = table;
  if (move === TURN) {
    return { ...table, turned: turned === talon.length ? 0 : Math.min(talon.length, turned + table.draw) };
  }
  const cards = movingCards(table, move);
  const columns = [...table.columns];
  const [from, to] = [...move].map((pile) => COLUMNS.indexOf(pile));
  if (to >= 0) columns[to] = [...columns[to], ...cards];
  else foundations = { ...foundations, [cards[0][1]]: foundations[cards[0][1]] + 1 };

  if (move[0] === "w") {
    talon = talon.filter((card) => card !== cards[0]);
    turned -= 1;
  } else if (move[0] === "r") {
    reserve = reserve.slice(0, -1);
  } else if (columns[from].length > cards.length) {
    columns[from] = columns[from].slice(0, -1);
  } else {
    columns[from] = reserve.slice(-1);
    reserve = reserve.slice(0, -1);
  }
  return { ...table, foundations, columns, reserve, talon, turned };
}
