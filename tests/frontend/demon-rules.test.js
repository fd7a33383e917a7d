import assert from "node:assert/strict";
import { test } from "node:test";
import { Aim, REACTION_MS, STILL_AIMED_MS } from "../../frontend/static/js/features/demon/aim.js";
import {
  arrivals,
  isOut,
  isStuck,
  judged,
  legalMoves,
  play,
  points,
} from "../../frontend/static/js/features/demon/rules.js";
import { asSeen, dealt, movesOf, ROUNDS, sketchRound, statesOf, tableJson } from "./demon.js";

for (const reference of ROUNDS) {
  test(`the reference round ${reference.seed}, with reserves of ${reference.reserves}`, () => {
    const states = statesOf(reference);
    for (const [index, [seat, move]] of movesOf(reference).entries())
      assert.ok(legalMoves(asSeen(states[index]), seat).includes(move), `${seat}/${move} at ${index}`);
    for (const { after, foundations, seats } of reference.checks) {
      const round = states[after];
      const tables = round.tables.map((table, seat) => ({
        ...tableJson(table),
        legal: legalMoves(round, seat).sort(),
      }));
      assert.deepEqual([round.foundations, tables], [foundations, seats]);
    }
    assert.equal(isOut(states.at(-1)), reference.over);
    assert.deepEqual(states.at(-1).tables.map(points), reference.points);
  });
}

test("each card that went home between two snapshots is credited to its seat", () => {
  const before = sketchRound("4H", {}, { waste: "5H" }, { waste: "AS 6H" });
  const after = play(play(play(before, 1, "wf"), 2, "wf"), 2, "wf");
  assert.deepEqual(arrivals(asSeen(before), asSeen(after)), [
    { card: "5H", seat: 1 },
    { card: "6H", seat: 2 },
    { card: "AS", seat: 2 },
  ]);
});

/** Seat 0 taps, some time after seat 1 has played its waste's card home. */
function tapAfterRival(before, ms, grip = { pile: "waste", index: 0 }) {
  const [aim, after] = [new Aim(0), play(before, 1, "wf")];
  aim.watch(before, after, 5000);
  return aim.tap(
    judged(after.tables[0], () => after.foundations),
    grip,
    5000 + ms,
  );
}

const FIVE = { columns: ["6S"], waste: "5H" };

test("a tap aimed home does not go to a column when the place has just been taken", () => {
  const round = sketchRound("4H", FIVE, { waste: "5H" });
  for (const ms of [-80, 0, STILL_AIMED_MS - 1])
    assert.deepEqual(tapAfterRival(round, ms), { late: { card: "5H", seat: 1 } });
  assert.deepEqual(tapAfterRival(round, STILL_AIMED_MS), { move: "w1" });
  assert.deepEqual(tapAfterRival(sketchRound("4H 4H", FIVE, { waste: "5H" }), 0), { move: "wf" });
});

test("a tap aimed at a column does not go home to a place that the player cannot have seen", () => {
  const round = sketchRound("3H", FIVE, { waste: "4H" });
  assert.deepEqual(tapAfterRival(round, REACTION_MS - 1), { move: "w1" });
  assert.deepEqual(tapAfterRival(round, REACTION_MS), { move: "wf" });
  assert.deepEqual(tapAfterRival(sketchRound("3H 4H", FIVE, { waste: "4H" }), 0), { move: "wf" });
  assert.deepEqual(tapAfterRival(sketchRound("3H", { waste: "5H" }, { waste: "4H" }), 0), { move: "wf" });
});

test("a tap on a covered card moves its run, and otherwise sends the last card home", () => {
  const round = sketchRound("4H", { columns: ["7D 6S 5H", "7H"] }, { waste: "AS" });
  const moves = [0, 1, 2].map((index) => tapAfterRival(round, 0, { pile: "1", index }).move);
  assert.deepEqual(moves, ["1f", "12:2", "1f"]);
});

test("a seat is stuck only if no card of its own can get anywhere", () => {
  const stuck = (foundations, seat) =>
    isStuck(sketchRound(foundations, { reserve: "5C", stock: "9C 3H 9D", ...seat }, {}), 0);
  assert.equal(stuck("", {}), true);
  assert.equal(stuck("", { stock: "" }), true);
  assert.equal(stuck("4C", {}), false);
  assert.equal(stuck("2H", {}), false, "a card deep in the stock can go home");
  assert.equal(stuck("", { waste: "QH 9S" }), false, "a buried card fits a column");
  assert.equal(stuck("", { reserve: "?0" }), false);
  const twins = { columns: ["8S 7H", "8C"] };
  assert.equal(stuck("", twins), true, "a run that goes to and fro gains nothing");
  assert.equal(stuck("7S", twins), false, "unless it uncovers a card for home");
});

test("a player whose rival never moves goes out or gets stuck, and then stays so", () => {
  const ends = ["b", "c", "e"].map((seed) => {
    let [round, stuckAt] = [dealt({ seed, reserves: [13, 13] }), null];
    for (let count = 0; count < 700 && !isOut(round); count++) {
      const legal = legalMoves(round, 0);
      const useful = legal.find((move) => move !== "s" && !move.includes(":"));
      if (stuckAt !== null) assert.equal(useful, undefined, `${seed} was stuck at move ${stuckAt}`);
      else if (isStuck(round, 0)) stuckAt = count;
      round = play(round, 0, useful ?? (count % 3 ? legal.at(-1) : legal[(count / 3) % legal.length]));
    }
    return stuckAt !== null ? "stuck" : isOut(round) ? "out" : "neither";
  });
  assert.ok(ends.includes("stuck") && !ends.includes("neither"), String(ends));
});
