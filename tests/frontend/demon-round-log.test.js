import assert from "node:assert/strict";
import { test } from "node:test";
import { RoundLog } from "../../frontend/static/js/features/demon/round-log.js";
import { sketchRound } from "./demon.js";

const OPENING = sketchRound("", { columns: ["AH"], stock: "5H" }, { columns: ["2H"] });

test("a round's moves lie on its timeline by their times", () => {
  const log = new RoundLog(OPENING, [
    { seat: 0, move: "1f", ms: 1000 },
    { seat: 1, move: "1f", ms: 3000 },
    { seat: 0, move: "s", ms: 4000 },
  ]);
  assert.deepEqual(log.stops, [1, 2, 3]);
  assert.deepEqual(log.states[2].foundations, ["2H"]);
  assert.deepEqual(
    [0, 1].map((seat) => log.courseOf(seat).join(" ")),
    ["0,0 0.25,1", "0,0 0.75,1"],
  );
});

test("a round in which nobody moved is only its deal", () => {
  const log = new RoundLog(OPENING, []);
  assert.deepEqual([log.states, log.stops, log.shareAt(0)], [[OPENING], [0], 0]);
});
