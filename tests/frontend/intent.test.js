import assert from "node:assert/strict";
import { test } from "node:test";
import { dropIntent, tapIntent } from "../../frontend/static/js/game/intent.js";
import { cardMoves, cardsIn, movingCards, sourceOf, targetOf } from "../../frontend/static/js/game/rules.js";
import { GAMES, sketch, tablesOf } from "./golden.js";

const WASTE = { pile: "waste", index: 0 };

test("a card with two different places offers both, its foundation first", () => {
  const table = sketch({ columns: ["9S", "9C", "2D", "3D"], waste: "8H", home: { H: 1 } });
  assert.deepEqual(tapIntent(table, WASTE).moves, ["wf", "w1", "w2"]);
});

test("a card that nothing needs goes home unasked, unless every place is asked for", () => {
  const table = sketch({ columns: ["9S", "2C", "2D", "3D"], waste: "8H", home: { H: 1, C: 1, S: 1 } });
  assert.deepEqual(tapIntent(table, WASTE).moves, ["wf"]);
  assert.deepEqual(tapIntent(table, WASTE, true).moves, ["wf", "w1"]);
});

test("gaps are one place, and the last resort", () => {
  assert.deepEqual(tapIntent(sketch({ columns: ["2D"], waste: "8H" }), WASTE).moves, ["w2"]);
  assert.deepEqual(tapIntent(sketch({ columns: ["", "9S"], waste: "8H" }), WASTE).moves, ["w2"]);
});

test("a column's last card goes home, and a covered one moves the column", () => {
  const table = sketch({ columns: ["9S 8H", "TD"], home: { H: 1 } });
  assert.deepEqual(tapIntent(table, { pile: "1", index: 1 }).moves, ["1f"]);
  assert.deepEqual(tapIntent(table, { pile: "1", index: 0 }).moves, ["12"]);
});

test("each wrong drop has its own reason", () => {
  const table = sketch({ columns: ["9S 8H", "9C", "9D"], reserve: "", waste: "8D", home: { H: 1 } });
  const reason = (pile, index, target) => dropIntent(table, { pile, index }, target).reason;
  assert.equal(reason("1", 1, "2"), "part");
  assert.equal(reason("1", 0, "2"), "whole");
  assert.equal(reason("1", 0, "fH"), "last");
  assert.equal(reason("2", 0, "4"), "gap");
  assert.equal(reason("2", 0, "3"), "rank");
  assert.equal(reason("waste", 0, "3"), "colour");
  assert.equal(reason("waste", 0, "fD"), "base");
  assert.equal(reason("3", 0, "stock"), "one-way");
  assert.equal(reason("fH", 0, "1"), "home");
  assert.deepEqual(dropIntent(table, WASTE, "waste"), { moves: [] });
});

test("every legal move can be made by a drag, and also without one", () => {
  for (const table of GAMES.flatMap(tablesOf)) {
    for (const move of cardMoves(table)) {
      const pile = sourceOf(move);
      const grip = { pile, index: cardsIn(table, pile).indexOf(movingCards(table, move)[0]) };
      assert.deepEqual(dropIntent(table, grip, targetOf(table, move)).moves, [move]);
      assert.ok(tapIntent(table, grip, true).moves.includes(move));
    }
  }
});
