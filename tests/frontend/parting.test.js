import assert from "node:assert/strict";
import test from "node:test";
import { Line } from "../../frontend/static/js/replay/line.js";
import { sketch } from "./golden.js";

// These modules translate their text, and read the catalogue from the page as they load.
const boot = { catalog: { messages: {}, plurals: [] }, preferences: { language: "auto" } };
globalThis.document = {
  documentElement: { hasAttribute: () => false },
  getElementById: () => ({ textContent: JSON.stringify(boot) }),
};
const { againstPar } = await import("../../frontend/static/js/features/daily/par-text.js");
const { partingOf, sharedMoves } = await import("../../frontend/static/js/replay/parting.js");

/** The reserve's 9H fits column 1. The stock brings up 4S, which fits columns 2 and 3. */
const START = sketch({
  columns: ["TS", "5H", "5D", "KD"],
  reserve: "AS 9H",
  stock: "KC 8C 6C 5C 4S 3C 2C",
  draw: 3,
});
const lineOf = (text) => new Line(START, text.split(" "));

test("two games part at the first card move that differs, whatever the stock turns", () => {
  assert.equal(sharedMoves(lineOf("r1 s w2"), lineOf("s r1 w2")), 2);
  assert.equal(partingOf(lineOf("r1 s w2"), lineOf("s r1 w2")), null);
  const parting = partingOf(lineOf("r1 s w2"), lineOf("r1 s s s s s w3"));
  assert.equal(parting.at, 6);
  assert.match(parting.text, /move 2\. You played: .*4 of spades/);
});

test("a game that stopped early parts where it ended", () => {
  assert.match(partingOf(lineOf("r1"), lineOf("r1 s w2")).text, /move 2\. Yours ended there/);
  assert.equal(partingOf(lineOf("r1 s w2"), lineOf("r1")).at, 1);
});

test("only a win is compared with par", () => {
  const against = (status, card_moves) => againstPar({ status, card_moves }, { card_moves: 60 });
  assert.deepEqual(
    [against("won", 64), against("won", 60), against("won", 59), against("resigned", 64)],
    ["4 over par", "level with par", "1 under par", ""],
  );
});
