import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { CLASSIC, layOut, play, RANKS, SUITS } from "../../frontend/static/js/game/rules.js";

const read = (name) => JSON.parse(readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8"));

const gamesIn = (name) => read(name).map((game) => ({ ...game, moves: game.moves.match(/\S+/g) ?? [] }));

export const GAMES = gamesIn("golden-games.json");
export const FAMILY_GAMES = gamesIn("family-games.json");
export const PERFT = [...read("perft.json"), ...read("family-perft.json")];

/** The server's registry, which a page gets in `boot`. */
const PRINT_RULE_SETS = `
import json
from games.rules.rule_sets import RULE_SETS
print(json.dumps({name: rules._asdict() for name, rules in RULE_SETS.items()}))`;
export const RULE_SETS = JSON.parse(
  execFileSync(".venv/bin/python", ["-c", PRINT_RULE_SETS], { cwd: new URL("../..", import.meta.url) }),
);

export const openingOf = ({ seed, draw, rules }) => layOut(deckFor(seed), draw, RULE_SETS[rules]);

export function deckFor(seed) {
  const digest = (card) => createHash("sha256").update(`canfield:1:${seed}:${card}`).digest("hex");
  const cards = SUITS.flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  return cards.sort((a, b) => (digest(a) < digest(b) ? -1 : 1));
}

/** The table before the first move, and after each. */
export function tablesOf(game) {
  const tables = [openingOf(game)];
  for (const move of game.moves) tables.push(play(tables.at(-1), move));
  return tables;
}

export const lastTable = (about) => tablesOf(GAMES.find((game) => game.about.startsWith(about))).at(-1);

const cards = (text) => text.match(/\S+/g) ?? [];

/** A table from a sketch, with base 7. Piles are written from bottom to top. */
export function sketch({
  columns = [],
  reserve = "",
  waste = "",
  stock = "",
  home = {},
  draw = 1,
  rules = CLASSIC,
  redeals = rules.redeals,
}) {
  return {
    rules,
    redeals,
    deck: [],
    base: "7",
    draw,
    foundations: { C: 0, D: 0, H: 0, S: 0, ...home },
    columns: [0, 1, 2, 3].map((index) => cards(columns[index] ?? "")),
    reserve: cards(reserve),
    talon: [...cards(waste), ...cards(stock).reverse()],
    turned: cards(waste).length,
  };
}
