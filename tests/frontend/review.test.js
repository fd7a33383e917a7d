import assert from "node:assert/strict";
import test from "node:test";
import { chanceAt, chanceWhenLost, curveOf } from "../../frontend/static/js/features/review/chances.js";
import { judgeTry } from "../../frontend/static/js/features/review/judge-try.js";
import { Line, nearest } from "../../frontend/static/js/replay/line.js";
import { sketch } from "./golden.js";

/** The reserve's 9H fits column 1. The stock brings up 4S, 8C and KC. */
const START = sketch({
  columns: ["TS", "5H", "5D", "KD"],
  reserve: "AS 9H",
  stock: "KC 8C 6C 5C 4S 3C 2C",
  draw: 3,
});
const lineOf = (text) => new Line(START, text.split(" "));

test("only card moves are numbered, and a turn belongs to the move that follows it", () => {
  const line = lineOf("s w2 r1 s s");
  assert.deepEqual(
    [0, 1, 2, 3, 4, 5].map((count) => line.numberAt(count)),
    [1, 1, 2, 3, 3, 3],
  );
  assert.deepEqual([line.cardMoves, line.stops], [2, [1, 2, 5]]);
});

test("every count has its own place on the graph, and turns do not crowd out card moves", () => {
  for (const text of ["r1", "s", "s s", "s w2 r1 s s", `r1 ${"s ".repeat(401)}w2`]) {
    const line = lineOf(text);
    const counts = line.tables.map((_, count) => count);
    const shares = counts.map((count) => line.shareAt(count));
    assert.deepEqual([shares[0], shares.at(-1)], [0, 1]);
    assert.ok(shares.slice(1).every((share, count) => share > shares[count]));
    assert.deepEqual(
      shares.map((share) => nearest(line, share, counts)),
      counts,
    );
  }
  assert.equal(lineOf(`r1 ${"s ".repeat(401)}w2`).shareAt(402), 0.5);
  assert.equal(new Line(START, []).shareAt(0), 0);
});

const sound = { grade: "best", turned_up: null, luck: 0 };
const analysisOf = (choices, passes = [], summary = { kind: "open", index: null }) => ({
  choices,
  passes,
  summary,
  chance: 0.125,
});
/** Each marked step of the graph: its cause, its move, and the chances before and after. */
const steps = (analysis, line) =>
  curveOf(analysis, line).flatMap((point, n, points) => {
    assert.ok(!n || point.share >= points[n - 1].share, "the graph never runs backwards");
    return point.cause ? [[point.cause, point.at, points[n - 1].chance, point.chance]] : [];
  });

test("the graph splits a move's change of chance into the choice and the reserve card", () => {
  const choices = [
    { index: 0, chance: 1, played: 0.75, grade: "mistake", turned_up: "AS", luck: -0.25 },
    { ...sound, index: 6, chance: 0.125, played: 0.125 },
  ];
  const passes = [{ ...sound, index: 1, chance: 0.5, played: 0.125, grade: "blunder" }];
  const analysis = analysisOf(choices, passes);
  assert.deepEqual(steps(analysis, lineOf("r1 s s s s s w2")), [
    ["mistake", 0, 1, 0.75],
    ["luck", 0, 0.75, 0.5],
    ["mistake", 1, 0.5, 0.125],
  ]);
  assert.deepEqual(
    [0, 1, 2, 7].map((count) => chanceAt(analysis, count)),
    [1, 0.5, 0.125, 0.125],
  );
});

test("a little luck is pointed out only when the summary speaks of it", () => {
  const choices = [{ ...sound, index: 0, chance: 0.1875, played: 0.1875, turned_up: "AS", luck: -0.0625 }];
  assert.deepEqual(steps(analysisOf(choices), lineOf("r1")), []);
  assert.deepEqual(steps(analysisOf(choices, [], { kind: "bad_luck", index: 0 }), lineOf("r1")), [
    ["luck", 0, 0.1875, 0.125],
  ]);
});

const OPTIONS = [
  { moves: ["r1"], chance: 0.7, good: true },
  { moves: ["s", "w2"], chance: 0.69, good: true },
  { moves: ["s", "w3"], chance: 0.4, good: false },
  { moves: ["s", "s", "wf"], chance: 0.2, good: false },
];
const judge = (text) => judgeTry(START, OPTIONS, text.split(" "));

test("a try is judged by its card and its place, on any pass", () => {
  assert.deepEqual(judge("s w2"), { verdict: "good", chance: 0.69 });
  assert.deepEqual(judge("s s s s s w2"), { verdict: "good", chance: 0.69 });
  assert.deepEqual(judge("s w3"), { verdict: "worse", chance: 0.4 });
  assert.deepEqual(judge("s s r1"), { verdict: "good", chance: 0.7 });
  assert.deepEqual(judgeTry(START, OPTIONS.slice(1), ["r1"]), { verdict: "unknown" });
});

test("a good move is not found by first turning past a card that will not come round again", () => {
  const regrouped = { ...START, talon: ["2C", "4S", "3C", "5C", "6C", "8C", "KC"], turned: 2 };
  const options = [{ moves: ["r1"], chance: 0.7, good: true }];
  assert.equal(judgeTry(regrouped, options, ["r1"]).verdict, "good");
  assert.equal(judgeTry(regrouped, options, ["s", "r1"]).verdict, "needless-turns");
});

test("one gap is as good as another", () => {
  const options = [{ moves: ["w3"], chance: 0.5, good: true }];
  assert.equal(judgeTry(sketch({ columns: ["5H", "KD"], waste: "4S" }), options, ["w4"]).verdict, "good");
});

test("the chance that needs explaining is the highest on a table that is proven lost", () => {
  const analysis = analysisOf([
    { ...sound, index: 0, chance: 1, played: 0.99 },
    { ...sound, index: 2, chance: 0.75, played: 0.5 },
  ]);
  const hope = (proof) =>
    chanceWhenLost(analysis, { verdict: "lost", deal: "winnable", losing_move: null, ...proof });
  assert.deepEqual(
    [
      { deal: "lost" },
      { losing_move: 0 },
      { losing_move: 1 },
      { losing_move: 2 },
      {},
      { verdict: "unknown" },
    ].map(hope),
    [1, 0.99, 0.75, 0.5, 0.125, 0],
  );
});
