import assert from "node:assert/strict";
import { test } from "node:test";
import { deadColumn, isOnlyShuffling, safeMoves } from "../../frontend/static/js/game/analysis.js";
import { dropIntent, tapIntent } from "../../frontend/static/js/game/intent.js";
import { passesOf } from "../../frontend/static/js/game/stock.js";
import { RULE_SETS, sketch } from "./golden.js";

const { relaxed, casino, rainbow, superior } = RULE_SETS;
const COLUMNS = ["QH JC TD 9S", "JS", "4C", "2C"];

test("a tap or a drag on a card moves the run that starts with it", () => {
  const table = sketch({ columns: COLUMNS, rules: relaxed });
  assert.deepEqual(dropIntent(table, { pile: "1", index: 2 }, "2").moves, ["12:2"]);
  assert.equal(dropIntent(table, { pile: "1", index: 1 }, "2").reason, "colour");
  for (const index of [0, 2, 3]) assert.deepEqual(tapIntent(table, { pile: "1", index }).moves, ["12:2"]);
  assert.equal(dropIntent(sketch({ columns: COLUMNS }), { pile: "1", index: 2 }, "2").reason, "part");
});

test("a gap takes the tapped run but no whole column, and a key is offered every run", () => {
  const table = sketch({ columns: ["QH JC TD", "", "4C", "2C"], rules: superior });
  assert.deepEqual(tapIntent(table, { pile: "1", index: 1 }).moves, ["12:2"]);
  assert.equal(tapIntent(table, { pile: "1", index: 0 }).reason, "column-to-gap");
  assert.deepEqual(tapIntent(table, { pile: "1", index: 2 }, true).moves, ["12:2", "12:1"]);
});

test("a tap on a foundation only offers its card, and an open reserve plays only its top card", () => {
  const table = sketch({ columns: ["9S"], home: { H: 2, D: 1 }, reserve: "8D 7C", rules: relaxed });
  assert.equal(tapIntent(table, { pile: "fH", index: 1 }).ask, true);
  assert.equal(tapIntent(table, { pile: "fD", index: 0 }).reason, "base-stays");
  assert.deepEqual(dropIntent(table, { pile: "fH", index: 1 }, "1").moves, ["H1"]);
  assert.equal(tapIntent({ ...table, rules: superior }, { pile: "reserve", index: 0 }).reason, "covered");
});

test("only shuffling is left unless some series of shuffles frees a card", () => {
  const table = (waste) => sketch({ columns: COLUMNS, reserve: "5S", waste, rules: relaxed });
  assert.equal(isOnlyShuffling(table("2D")), true);
  assert.equal(isOnlyShuffling(table("3D")), false);
  assert.equal(isOnlyShuffling({ ...table("2D"), foundations: { C: 4, D: 0, H: 0, S: 0 } }), false);
  assert.equal(isOnlyShuffling({ ...table("2D"), columns: [["QS"], ["JS"], ["4C"], ["2C"]] }), false);
});

test("with runs no column is dead, and on any colour a card is safe only once every suit has caught up", () => {
  assert.equal(deadColumn(sketch({ columns: ["8H 7S 6H"], rules: relaxed })), null);
  const layout = { columns: ["8H"], home: { H: 1, C: 1, S: 1 } };
  assert.deepEqual(
    [casino, rainbow].map((rules) => safeMoves(sketch({ ...layout, rules }))),
    [["1f"], []],
  );
});

test("the last pass has no next one", () => {
  const table = sketch({ waste: "2C 3C", rules: casino, redeals: 0 });
  assert.equal(tapIntent(table, { pile: "stock", index: -1 }).reason, "last-pass");
  assert.deepEqual(passesOf(table).nextPass, []);
});
