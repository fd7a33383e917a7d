// The reference rounds of Racing Demon, and what the server would show of a round.

import { readFileSync } from "node:fs";
import { deal, play, roundFrom } from "../../frontend/static/js/features/demon/rules.js";
import { cardsIn } from "../../frontend/static/js/game/rules.js";
import { deckFor } from "./golden.js";

export const ROUNDS = JSON.parse(readFileSync(new URL("../data/demon-rounds.json", import.meta.url), "utf8"));

export function dealt({ seed, round = 1, draw = 3, reserves }) {
  const packs = reserves.map((_, seat) => deckFor(`${seed}:${round}:${seat}`));
  return deal(packs, draw, reserves);
}

/** The round before the first move, and after each. */
export function statesOf(reference) {
  const states = [dealt(reference)];
  for (const [seat, move] of movesOf(reference)) states.push(play(states.at(-1), seat, move));
  return states;
}

export const movesOf = ({ moves }) => moves.split(" ").map((entry) => [Number(entry[0]), entry.slice(2)]);

export const tableJson = (table) => ({
  columns: table.columns,
  reserve: { count: table.reserve.length, top: table.reserve.at(-1) ?? null },
  stock: cardsIn(table, "stock"),
  waste: cardsIn(table, "waste"),
  home: table.home,
});

/** With the reserves face down. */
export function asSeen(round) {
  const tables = round.tables.map((table) => ({ ...tableJson(table), taken: table.taken }));
  return roundFrom({ ...round, tables }, round.tables[0].draw);
}

const cards = (text) => text.match(/\S+/g) ?? [];

/** A round from a sketch of each seat. Piles are written from bottom to top, and the stock from its first card. */
export function sketchRound(foundations, ...seats) {
  const [blank] = dealt({ seed: "any", draw: 1, reserves: [5] }).tables;
  const tables = seats.map(({ columns = [], reserve = "QC QD QH", waste = "", stock = "" }) => ({
    ...blank,
    columns: ["KC", "KD", "KH", "KS"].map((king, index) => cards(columns[index] ?? king)),
    reserve: cards(reserve),
    talon: cards(`${waste} ${stock}`),
    turned: cards(waste).length,
  }));
  return { foundations: cards(foundations), owners: cards(foundations).map(() => 0), tables };
}
