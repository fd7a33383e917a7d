import assert from "node:assert/strict";
import { test } from "node:test";
import {
  contested,
  lessonOf,
  nextLesson,
  usefulMoves,
} from "../../frontend/static/js/features/demon/lessons.js";
import { play } from "../../frontend/static/js/features/demon/rules.js";
import { sketchRound } from "./demon.js";

const PLAYER = { columns: ["AH", "3C", "9D", "KS"], reserve: "QC QD 8S 2C", stock: "5H" };
const RIVAL = { columns: ["AC", "2C"] };

test("each lesson comes once, when it can be tried", () => {
  let round = play(play(sketchRound("", PLAYER, RIVAL), 1, "1f"), 1, "2f");
  const learned = new Set();
  for (const [lesson, move] of [
    ["ace", "1f"],
    ["shared", "2f"],
    ["column", "r4"],
  ]) {
    assert.deepEqual(nextLesson(round, 0, learned), { lesson, move });
    learned.add(lessonOf(round, 0, move));
    round = play(round, 0, move);
  }
  assert.notEqual(usefulMoves(round, 0)[0], "s");
  assert.equal(nextLesson(round, 0, learned), undefined);
});

test("a player who can only turn the stock is told to, once", () => {
  const round = sketchRound("", { reserve: "5C", stock: "5H" }, RIVAL);
  assert.deepEqual(nextLesson(round, 0, new Set()), { lesson: "stock", move: "s" });
  assert.equal(nextLesson(round, 0, new Set(["stock"])), undefined);
});

test("a card is contested only if the other seat could have played it, and now cannot", () => {
  const contest = (round, seat, move) => contested(round, play(round, seat, move));
  const onePile = sketchRound("AC", PLAYER, RIVAL);
  assert.deepEqual(contest(onePile, 1, "2f"), { card: "2C", seat: 1 });
  assert.deepEqual(contest(onePile, 0, "rf"), { card: "2C", seat: 0 });
  assert.equal(contest(onePile, 0, "1f"), undefined);
  assert.equal(contest(sketchRound("AC AC", PLAYER, RIVAL), 1, "2f"), undefined);
});
