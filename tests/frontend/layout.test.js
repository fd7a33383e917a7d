import assert from "node:assert/strict";
import { test } from "node:test";
import { fit, spotsOf } from "../../frontend/static/js/board/layout.js";
import { lastTable } from "./golden.js";

const SPACES = [];
for (let width = 280; width <= 2000; width += 43) {
  for (let height = 230; height <= 1300; height += 37) SPACES.push({ width, height });
}

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;

function assertFits({ piles }, space) {
  const boxes = Object.entries(piles);
  for (const [pile, box] of boxes) {
    const where = `${pile} in ${JSON.stringify(space)}`;
    assert.ok(box.x >= 0 && box.x + box.width <= space.width, where);
    assert.ok(box.y >= 0 && box.y + box.height <= space.height, where);
    assert.equal(boxes.find(([other, its]) => other !== pile && overlap(box, its))?.[0], undefined, where);
  }
}

test("in any space, for either hand, piles stay inside and apart", () => {
  for (const space of SPACES) {
    for (const leftHanded of [false, true])
      for (const openReserve of [false, true]) assertFits(fit(space, 3, leftHanded, openReserve), space);
  }
});

test("a strip takes room from the columns, not from the cards", () => {
  for (const space of SPACES) {
    const squeezed = { ...space, height: space.height - 30, stripHeight: 30 };
    assert.equal(fit(squeezed, 3, false).width, fit(space, 3, false).width);
    assertFits(fit(squeezed, 3, false), squeezed);
  }
});

test("the longest column stays in its box, in order, with its first card readable", () => {
  const table = lastTable("a column of 26");
  const index = table.columns.findIndex((cards) => cards.length >= 26);
  for (const space of SPACES) {
    const layout = fit(space, 1, false);
    const spots = spotsOf(table, layout);
    const tops = table.columns[index].map((card) => spots.get(card).y);
    const box = layout.piles[index + 1];
    assert.equal(spots.size, 52);
    assert.deepEqual(
      tops,
      [...tops].sort((a, b) => a - b),
    );
    assert.ok(tops[1] - tops[0] >= Math.floor(0.32 * layout.width));
    assert.ok(tops.at(-1) + layout.height <= box.y + box.height + 1);
  }
});

test("a column too long to read keeps its last cards open, unless any of its cards may be picked up", () => {
  const table = lastTable("a column of 26");
  const column = table.columns.find((cards) => cards.length >= 26);
  const layout = fit({ width: 390, height: 750 }, 1, false);
  const showing = (rules) => {
    const spots = spotsOf({ ...table, rules }, layout);
    return column.slice(1).map((card, index) => spots.get(card).y - spots.get(column[index]).y);
  };
  assert.ok(Math.min(...showing(table.rules).slice(-5)) >= 0.32 * layout.width);
  assert.ok(Math.min(...showing(table.rules)) >= 4);
  assert.ok(Math.min(...showing({ ...table.rules, runs: true })) >= 10);
});

test("for the left hand the stock changes sides, and columns still count from the left", () => {
  for (const space of SPACES) {
    const [right, left] = [false, true].map((hand) => fit(space, 3, hand).piles);
    assert.ok(Math.abs(left.stock.x + right.stock.x + right.stock.width - space.width) <= 1);
    assert.ok(left[1].x < left[2].x && left[3].x < left[4].x);
  }
});

test("on a short phone, a column of ten shows every rank and suit", () => {
  const space = { width: 390, height: 570 };
  const layout = fit(space, 3, false);
  assert.ok(layout.height + 9 * 0.32 * layout.width <= layout.piles[1].height);
  assertFits(layout, space);
});
