// Where the piles go in Racing Demon. Each suit's shared piles take the place of its foundation.

import { arrange, CARD_HEIGHT, fit, PITCH } from "../../board/layout.js";
import { COLUMNS, SUITS } from "../../game/rules.js";

/** @import {Box, Layout, Plan} from "../../board/layout.js" */
/** @typedef {{width: number, height: number}} Size */

const WIDEST = 150;
/** A column keeps room for about six cards before it is squeezed. */
const COLUMN = 3.3;
const TILE_GAP = 3;
const APART_PX = 10;
/** Whole cards are drawn from this width, and below it only ranks and suits. */
const LEAST_CARD_PX = 64;

/** @type {(x: number, y: number) => Record<string, number[]>} The foundations are placed afterwards, or not shown. */
const columnsFrom = (x, y) => ({
  ...Object.fromEntries(COLUMNS.map((pile, n) => [pile, [x + n * PITCH, y]])),
  ...Object.fromEntries(SUITS.map((suit) => [`f${suit}`, [0, 0]])),
});

/** @type {(y: number) => Plan} The columns, and beside them the reserve, the waste and the stock. */
const inOneRow = (y) => ({
  across: 8.2 * PITCH + 0.3,
  down: COLUMN,
  fixed: y,
  place: () => ({
    ...columnsFrom(0, y),
    reserve: [4 * PITCH + 0.3, y],
    waste: [5.6 * PITCH + 0.3, y],
    stock: [7.2 * PITCH + 0.3, y],
  }),
});

/** @type {Plan} The reserve, the waste and the stock, above the columns. */
const IN_TWO_ROWS = {
  across: 4 * PITCH,
  down: 1.5 + COLUMN - 0.6,
  fixed: 0,
  place: (w) => ({
    ...columnsFrom(0, 1.5 * w),
    reserve: [0, 0],
    waste: [1.5 * PITCH, 0],
    stock: [3 * PITCH, 0],
  }),
};

/** @type {(plan: Plan, space: Size) => number} */
const cardWidth = ({ across, down, fixed }, { width, height }) =>
  Math.max(16, Math.floor(Math.min(WIDEST, width / (across + 0.1), (height - fixed) / (down + 0.3))));

/** @type {(space: Size, draw: number) => Layout} For a seat that is only watched. */
export function fitWatched(space, draw) {
  const plan = cardWidth(inOneRow(0), space) > cardWidth(IN_TWO_ROWS, space) ? inOneRow(0) : IN_TWO_ROWS;
  return arrange(plan, cardWidth(plan, space), space, draw, false);
}

/**
 * For the player's own seat: solitaire's layout, unless the screen is wide enough for a row of shared piles.
 * @type {(seats: number, space: Size, draw: number, leftHanded: boolean) => Layout}
 */
export function fitOwn(seats, space, draw, leftHanded) {
  const band = Math.round(Math.min(170, 0.25 * space.height));
  const plan = inOneRow(band + 22);
  const size = cardWidth(plan, space);
  if (size < 78 || space.width < space.height) return withRoomToShare(seats, fit(space, draw, leftHanded));
  const layout = arrange(plan, size, space, draw, leftHanded);
  const pitch = Math.floor(Math.min((space.width - 16) / 4, (seats * band) / CARD_HEIGHT + 28));
  const left = Math.round(space.width / 2 - 2 * pitch + 10);
  for (const [n, suit] of SUITS.entries())
    layout.piles[`f${suit}`] = { x: left + n * pitch, y: 12, width: pitch - 20, height: band };
  return layout;
}

/** @type {(seats: number, layout: Layout) => Layout} The shared piles borrow the height that the columns can spare. */
function withRoomToShare(seats, layout) {
  const { piles, width } = layout;
  if (piles.fS.y > piles.fC.y) {
    // In landscape the suits make two rows, beside the columns.
    const height = Math.floor((piles[1].height - APART_PX) / 2);
    for (const suit of SUITS) piles[`f${suit}`].height = height;
    piles.fH.y = piles.fS.y = piles.fC.y + height + APART_PX;
    return layout;
  }
  const spare = piles[1].height - COLUMN * width - APART_PX;
  const thirdRow = seats === 2 || seats === 4 ? 0 : Math.round(Math.max(0, Math.min(0.45 * width, spare)));
  for (const suit of SUITS) piles[`f${suit}`].height += thirdRow;
  for (const column of COLUMNS) {
    piles[column].y += thirdRow + APART_PX;
    piles[column].height -= thirdRow + APART_PX;
  }
  return layout;
}

/**
 * A place for each pile that one suit can have, which is one for each seat. So no pile ever shifts.
 * @param {Size} space
 * @param {number} count
 * @returns {{look: "card" | "upright" | "flat", mark: number, boxes: Box[]}} `mark` is the size of a rank or a suit
 */
export function fitTiles(space, count) {
  const grids = Array.from({ length: count }, (_, n) => {
    const [across, down] = [n + 1, Math.ceil(count / (n + 1))];
    const width = Math.floor((space.width + TILE_GAP) / across - TILE_GAP);
    const height = Math.floor((space.height + TILE_GAP) / down - TILE_GAP);
    const [upright, flat] = [Math.min(0.72 * width, 0.4 * height), Math.min(0.43 * width, 0.66 * height)];
    const card = Math.floor(Math.min(width, height / CARD_HEIGHT));
    return { across, down, width, height, card, flat: flat > upright, mark: Math.max(upright, flat) };
  });
  const best = (/** @type {"card" | "mark"} */ by) => grids.reduce((a, b) => (b[by] > a[by] ? b : a));
  const whole = best("card").card >= LEAST_CARD_PX;
  const grid = best(whole ? "card" : "mark");
  const [width, height] = whole
    ? [grid.card, Math.floor(grid.card * CARD_HEIGHT)]
    : [grid.width, grid.height];
  const left = Math.round((space.width + TILE_GAP - grid.across * (width + TILE_GAP)) / 2);
  const top = Math.round((space.height + TILE_GAP - grid.down * (height + TILE_GAP)) / 2);
  const boxes = Array.from({ length: count }, (_, n) => ({
    x: left + (n % grid.across) * (width + TILE_GAP),
    y: top + Math.floor(n / grid.across) * (height + TILE_GAP),
    width,
    height,
  }));
  return { look: whole ? "card" : grid.flat ? "flat" : "upright", mark: Math.floor(grid.mark), boxes };
}
