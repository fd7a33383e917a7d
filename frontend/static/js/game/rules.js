// The rules. The browser uses them only to predict the result of a move; the server decides.

export const RANKS = "A23456789TJQK";
export const SUITS = [..."CDHS"];
export const COLUMNS = [..."1234"];
export const TURN = "s";

/** @typedef {string} Card Rank then suit, as in "TD". One that the server keeps secret starts with "?". */
/** @typedef {string} Move "s", or a source (w, r, 1-4 or a suit) and a target (f, 1-4). A run has a count: "12:3". */
/** @typedef {"no-cards" | "last-pass" | "empty" | "unknown" | "base" | "suit" | "gap" | "whole" | "colour" | "rank" | "part" | "home" | "base-stays" | "column-to-gap"} Refusal */
/** @typedef {Omit<typeof CLASSIC, "redeals"> & {redeals: number | null}} Rules The switches of `games/rules/rule_sets.py`. */

export const CLASSIC = {
  redeals: null,
  runs: false,
  any_colour: false,
  from_foundation: false,
  refills: true,
  open_reserve: false,
  tally: false,
};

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
 * @property {Rules} rules
 * @property {number | null} redeals how many are left
 * @property {(table: Table, move: Move) => Refusal | null} [judge] decides in place of these rules
 */

export const isKnown = (/** @type {Card} */ card) => card[0] !== "?";
const isRed = (/** @type {Card} */ card) => card[1] === "D" || card[1] === "H";
export const cardsHome = (/** @type {Table} */ table) =>
  SUITS.reduce((sum, suit) => sum + table.foundations[suit], 0);
export const isWon = (/** @type {Table} */ table) => cardsHome(table) === 52;

/** @type {(rank: string, steps?: number) => string} Ranks wrap: Ace follows King. */
export const rankAbove = (rank, steps = 1) => RANKS[(RANKS.indexOf(rank) + steps) % 13];

/** @type {(card: Card, base: string) => number} How many cards of its suit go home before this one. */
export const height = (card, base) => (RANKS.indexOf(card[0]) - RANKS.indexOf(base) + 13) % 13;

/** The casino's old score. */
export const tallyOf = (/** @type {Table} */ table) => 5 * cardsHome(table) - 50;

/**
 * @param {(Card | null)[]} cards the deck, with null for each secret card
 * @param {number} draw
 * @param {Rules} [rules]
 * @returns {Table}
 */
export function layOut(cards, draw, rules = CLASSIC) {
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
    rules,
    redeals: rules.redeals,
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
export const sourceOf = (/** @type {Move} */ [source]) =>
  ({ s: "stock", w: "waste", r: "reserve" })[source] ?? (SUITS.includes(source) ? `f${source}` : source);

/** The first letter of the moves that take from a pile. */
export const letterOf = (/** @type {string} */ pile) => pile[pile[0] === "f" ? 1 : 0];

/** @type {(table: Table, move: Move) => string} The pile that a card move adds to. */
export const targetOf = (table, move) => (move[1] === "f" ? `f${movingCards(table, move)[0][1]}` : move[1]);

/** Whether it moves part of a column. */
export const isRun = (/** @type {Move} */ move) => move[2] === ":";

/** @type {(table: Table, move: Move) => Card[]} The cards that a card move would pick up. */
export function movingCards(table, move) {
  const cards = cardsIn(table, sourceOf(move));
  return cards.slice(COLUMNS.includes(move[0]) && move[1] !== "f" ? -move.slice(3) : -1);
}

/** @type {(table: Table, move: Move) => Refusal | null} Why the move is illegal, if it is. */
export function refusal(table, move) {
  const { rules, talon, judge } = table;
  if (judge) return judge(table, move);
  if (move === TURN) {
    if (!talon.length) return "no-cards";
    return table.redeals === 0 && table.turned === talon.length ? "last-pass" : null;
  }
  const cards = movingCards(table, move);
  const [card] = cards;
  if (!card) return "empty";
  if (!isKnown(card)) return "unknown";
  if (move[1] === "f") {
    const count = table.foundations[card[1]];
    return height(card, table.base) === count ? null : count ? "suit" : "base";
  }
  if (isRun(move) && (!rules.runs || card === cardsIn(table, move[0])[0])) return "part";
  if (SUITS.includes(move[0])) {
    if (!rules.from_foundation) return "home";
    if (card[0] === table.base) return "base-stays";
  }
  const target = cardsIn(table, move[1]).at(-1);
  if (!target && !rules.runs) return move[0] === "w" ? null : "gap";
  if (!target) return COLUMNS.includes(move[0]) && !isRun(move) ? "column-to-gap" : null;
  if (!isKnown(target)) return "unknown";
  const colourFits = rules.any_colour || isRed(card) !== isRed(target);
  if (colourFits && rankAbove(card[0]) === target[0]) return null;
  if (cards.length > 1 && !rules.runs) return "whole";
  return colourFits ? "rank" : "colour";
}

/** @type {(table: Table, source: string) => Move[]} Legal moves from w, r, a column or a suit, the one home first. */
export function movesFrom(table, source) {
  const moves = ["f", ...COLUMNS].filter((target) => target !== source).map((target) => source + target);
  if (table.rules.runs && COLUMNS.includes(source)) {
    const packs = moves.slice(1);
    for (let count = cardsIn(table, source).length - 1; count > 0; count -= 1)
      moves.push(...packs.map((move) => `${move}:${count}`));
  }
  return moves.filter((move) => !refusal(table, move));
}

/** @type {(table: Table) => Move[]} */
export const cardMoves = (table) =>
  ["r", ...COLUMNS, "w", ...(table.rules.from_foundation ? SUITS : [])].flatMap((source) =>
    movesFrom(table, source),
  );

/** @type {(table: Table, card: Card) => boolean} No card could still need to lie on this one. */
export function isSpare({ base, rules, foundations }, card) {
  const needed = height(card, base);
  const ofOwnColour = rules.any_colour ? needed : rules.from_foundation ? needed - 1 : 0;
  const isDone = (/** @type {string} */ suit) =>
    foundations[suit] >= (isRed(card[0] + suit) === isRed(card) ? ofOwnColour : needed);
  return needed > 0 && SUITS.every(isDone);
}

/** @type {(table: Table, move: Move) => Table} The table after a legal move and its refill. */
export function play(table, move) {
  let { reserve, talon, turned, redeals } = table;
  if (move === TURN) {
    if (turned === talon.length) return { ...table, turned: 0, redeals: redeals && redeals - 1 };
    return { ...table, turned: Math.min(talon.length, turned + table.draw) };
  }
  const cards = movingCards(table, move);
  const [columns, foundations] = [[...table.columns], { ...table.foundations }];
  const [from, to] = [...move].map((pile) => COLUMNS.indexOf(pile));
  if (to >= 0) columns[to] = [...columns[to], ...cards];
  else foundations[cards[0][1]] += 1;

  if (move[0] === "w") {
    talon = talon.filter((card) => card !== cards[0]);
    turned -= 1;
  } else if (move[0] === "r") {
    reserve = reserve.slice(0, -1);
  } else if (from < 0) {
    foundations[move[0]] -= 1;
  } else if (columns[from].length > cards.length || !table.rules.refills) {
    columns[from] = columns[from].slice(0, -cards.length);
  } else {
    columns[from] = reserve.slice(-1);
    reserve = reserve.slice(0, -1);
  }
  return { ...table, foundations, columns, reserve, talon, turned };
}
