import assert from "node:assert/strict";
import { test } from "node:test";
import { deadColumn, finishingLine, safeMoves } from "../../frontend/static/js/game/analysis.js";
import { isWon, play, refusal } from "../../frontend/static/js/game/rules.js";
import { GAMES, lastTable, sketch, tablesOf } from "./golden.js";

test("every finishing line is legal, wins, and needs no face-down reserve card", () => {
  const finishes = GAMES.flatMap(tablesOf).filter(finishingLine);
  assert.ok(finishes.length > 100);
  for (let table of finishes) {
    assert.ok(table.reserve.length <= 1);
    for (const move of finishingLine(table)) {
      assert.equal(refusal(table, move), null);
      table = play(table, move);
    }
    assert.ok(isWon(table));
  }
});

test("a dead column has no finish, and is named", () => {
  assert.equal(finishingLine(lastTable("reserve, stock and waste empty")), null);
  assert.deepEqual(deadColumn(sketch({ columns: ["", "8H 7S 6H"] })), {
    column: 2,
    lower: "8H",
    upper: "6H",
  });
});

test("no table on the way to a win has a dead column", () => {
  const tables = GAMES.filter(({ about }) => about === "a win").flatMap(tablesOf);
  assert.deepEqual(tables.filter(deadColumn), []);
});

test("a card is safe only when both cards that could lie on it are home", () => {
  const withHome = (home) => safeMoves(sketch({ columns: ["9H"], home: { H: 2, ...home } }));
  assert.deepEqual(withHome({ C: 2, S: 2 }), ["1f"]);
  assert.deepEqual(withHome({ C: 2, S: 1 }), []);
});

test("a base card is never safe, nor a waste card at draw 2 or 3", () => {
  assert.deepEqual(safeMoves(sketch({ columns: ["7H"], home: { C: 13, S: 5 } })), []);
  const atDraw = (draw) => safeMoves(sketch({ waste: "8H", draw, home: { H: 1, C: 1, S: 1 } }));
  assert.deepEqual([1, 2, 3].map(atDraw), [["wf"], [], []]);
});
