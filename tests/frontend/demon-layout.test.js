import assert from "node:assert/strict";
import { test } from "node:test";
import { fit, overlap, PILES } from "../../frontend/static/js/board/layout.js";
import { fitOwn, fitTiles, fitWatched } from "../../frontend/static/js/features/demon/layout.js";

const SEATS = [2, 3, 4, 5, 6];
/** What the bar and the rivals leave of some screens. */
const SPACES = [
  [390, 748],
  [320, 472],
  [844, 342],
  [568, 272],
  [820, 1080],
  [1280, 420],
  [1440, 620],
  [1920, 760],
];

function assertApart(boxes, { width, height }) {
  for (const [n, box] of boxes.entries()) {
    assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height + 1);
    for (const other of boxes.slice(0, n)) assert.equal(overlap(box, other), 0);
  }
}

test("every pile, and every place for a shared pile, is on the screen and clear of the others", () => {
  for (const [width, height] of SPACES) {
    for (const seats of SEATS) {
      for (const leftHanded of [false, true]) {
        const { piles } = fitOwn(seats, { width, height }, 3, leftHanded);
        assertApart(Object.values(piles), { width, height });
        const { boxes } = fitTiles(piles.fH, seats);
        assert.equal(boxes.length, seats);
        assertApart(boxes, piles.fH);
      }
    }
  }
});

test("a watched seat fits its space", () => {
  for (const [width, height] of [
    [180, 150],
    [280, 190],
    [700, 190],
    [640, 380],
  ]) {
    const { piles } = fitWatched({ width, height }, 3);
    assertApart(
      PILES.filter((pile) => pile[0] !== "f").map((pile) => piles[pile]),
      { width, height },
    );
  }
});

test("on a phone the player's cards are as large as in solitaire, and a shared pile's rank can be read", () => {
  const space = { width: 390, height: 748 };
  for (const seats of SEATS) {
    const { width, piles } = fitOwn(seats, space, 3, false);
    assert.equal(width, fit({ width: 390, height: 718 }, 3, false).width);
    assert.ok(fitTiles(piles.fH, seats).mark >= 20);
  }
});
