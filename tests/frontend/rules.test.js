import assert from "node:assert/strict";
import { test } from "node:test";
import { isStuck } from "../../frontend/static/js/game/analysis.js";
import {
  after,
  Jumps,
  laterTable,
  lineIn,
  movesOf,
  replay,
  undosToLastCardMove,
} from "../../frontend/static/js/game/history.js";
import {
  CLASSIC,
  cardMoves,
  cardsHome,
  cardsIn,
  layOut,
  play,
  refusal,
  SUITS,
} from "../../frontend/static/js/game/rules.js";
import { deckFor, FAMILY_GAMES, GAMES, openingOf, PERFT, RULE_SETS, tablesOf } from "./golden.js";

const legal = (table) => [...cardMoves(table), ...(refusal(table, "s") ? [] : ["s"])].sort();

const asTheServerShowsIt = (table) => ({
  base: table.base,
  draw: table.draw,
  redeals: table.redeals,
  home: cardsHome(table),
  foundations: Object.fromEntries(SUITS.map((suit) => [suit, cardsIn(table, `f${suit}`)])),
  columns: table.columns,
  reserve: { count: table.reserve.length, top: table.reserve.at(-1) ?? null },
  stock: cardsIn(table, "stock"),
  waste: cardsIn(table, "waste"),
  legal: legal(table),
});

for (const game of [...GAMES, ...FAMILY_GAMES]) {
  test(`${game.about ?? game.rules} (${game.seed}, draw ${game.draw})`, () => {
    const tables = tablesOf(game);
    for (const [index, move] of game.moves.entries()) assert.equal(refusal(tables[index], move), null);
    for (const check of game.checks) {
      assert.deepEqual(asTheServerShowsIt(tables[check.after]), { redeals: null, ...check.table });
      assert.equal(isStuck(tables[check.after]), check.stuck);
    }
  });
}

test("the number of move sequences matches the reference", () => {
  const count = (table, depth) =>
    depth ? legal(table).reduce((sum, move) => sum + count(play(table, move), depth - 1), 0) : 1;
  for (const { counts, ...deal } of PERFT) {
    const small = counts.filter((sequences) => sequences < 3000);
    const table = openingOf(deal);
    assert.deepEqual(
      small.map((_, index) => count(table, index + 1)),
      small,
    );
  }
});

test("undo restores each earlier table, and redo each later one", () => {
  const game = GAMES.find(({ about }) => about === "stuck");
  const tables = tablesOf(game);
  let history = game.moves.reduce(after, replay(openingOf(game), ""));
  for (const table of tables.slice(0, -1).reverse()) {
    history = after(history, "undo");
    assert.deepEqual(history.position.table, table);
  }
  assert.equal(after(history, "undo"), null);
  for (const table of tables.slice(1)) {
    history = after(history, "redo");
    assert.deepEqual(history.position.table, table);
  }
  assert.equal(after(history, "redo"), null);
});

test("stock turns made in one go are one step for undo and redo, until another move replaces them", () => {
  const jumps = new Jumps();
  const step = (entry) => {
    const count = entry === "undo" ? jumps.undos : jumps.redos;
    jumps.follow(Array(count).fill(entry));
    return count;
  };
  for (const entries of [["s"], ["s", "s", "s"], ["s", "s"], ["s", "wf"]]) jumps.follow(entries);
  assert.deepEqual(Array(6).fill("undo").map(step), [1, 1, 2, 3, 1, 1]);
  assert.deepEqual(Array(4).fill("redo").map(step), [1, 1, 3, 2]);
  assert.deepEqual(["undo", "undo"].map(step), [2, 3]);
  for (const _turn of "sss") jumps.follow(["s"]);
  assert.equal(step("undo"), 1);
});

test("a new move forgets what was undone, and a won game takes no entry", () => {
  const { seed, draw, moves } = GAMES.find(({ about }) => about === "a win");
  const opening = replay(openingOf({ seed, draw }), "");
  assert.deepEqual(["s", "undo", "s"].reduce(after, opening).undone, []);
  assert.equal(after(moves.reduce(after, opening), "undo"), null);
});

test("the server's compact line is spelt out", () => {
  assert.deepEqual(movesOf("s3 wf s1 12"), ["s", "s", "s", "wf", "s", "12"]);
  assert.deepEqual(movesOf(""), []);
});

test("taking back passes a run of turns and one card move", () => {
  const undos = (line) => undosToLastCardMove(replay(layOut(deckFor("café ♠"), 3), line));
  assert.deepEqual(["", "s4", "s9 w3", "s9 w3 s2"].map(undos), [0, 4, 1, 3]);
});

test("a secret reserve card moves as a refill, but cannot be played until it is known", () => {
  const game = GAMES.find(({ about }) => about.startsWith("a whole column"));
  const tables = tablesOf(game);
  const first = tables.findIndex((table) => table.reserve.length < 13);
  const seen = deckFor(game.seed).map((card, place) => (place < 12 ? null : card));
  const table = game.moves.slice(0, first).reduce(play, layOut(seen, game.draw));
  assert.deepEqual(table.columns, tables[first].columns);
  assert.equal(refusal(table, "rf"), "unknown");
  assert.equal(isStuck(table), false);
});

test("the default switches are those of the server's classic rules", () => {
  const { name, title, draws, ...switches } = RULE_SETS.classic;
  assert.deepEqual(CLASSIC, switches);
});

test("a line that is cut short can start from any table that the server sends", () => {
  for (const game of FAMILY_GAMES) {
    const tables = tablesOf(game);
    for (const check of game.checks)
      assert.deepEqual(laterTable(tables[0], check.table), tables[check.after]);
  }
  assert.deepEqual(lineIn(["s", "w1", "undo", "undo", "redo", "12:1", "rf", "undo"]), ["s", "12:1"]);
});
