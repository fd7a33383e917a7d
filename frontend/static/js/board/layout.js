// Computes where piles and cards go. Plans are measured in card widths, and results in pixels.

import { COLUMNS, cardsIn, isKnown, SUITS } from "../game/rules.js";

/** @import {Card, Table} from "../game/rules.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{pile: string, index: number, x: number, y: number, up: boolean, buried: boolean}} Spot */
/**
 * @typedef {object} Layout
 * @property {number} width of a card
 * @property {number} height of a card
 * @property {boolean} fanDown the waste spreads downwards, not sideways
 * @property {number} reserveFan how many cards of an open reserve go in one fan; 0 if it is a pile
 * @property {Box} tray behind the stock, the waste and the reserve
 * @property {Record<string, Box>} piles a column's box is all the room it may use
 */

const FOUNDATIONS = SUITS.map((suit) => `f${suit}`);
export const PILES = ["stock", "waste", "reserve", ...COLUMNS, ...FOUNDATIONS];

export const CARD_HEIGHT = 1.4;
const GAP = 0.09;
export const PITCH = 1 + GAP;
const ROW = CARD_HEIGHT + 0.14;
/** How much of a covered card shows its rank and suit, from the top and from the left. */
const VISIBLE_TOP = 0.325;
const VISIBLE_LEFT = 0.55;
const CAPTION = 18;
const RESERVE = 13;
const WIDEST = 190;
/** The least share of its rank and suit by which a covered card can be told, and the edge that a folded card shows. */
const LEGIBLE = 0.8;
const FOLDED = 0.05;
/** Every plan can give this many pixels to a mode's strip without making the cards smaller. */
const STRIP_ALLOWANCE = 30;

/**
 * An arrangement for a right-handed player. It needs `across` card widths, and `down` widths plus `fixed` pixels.
 * `place` gives corners as [x in widths, y in pixels]; the waste's is the middle of its fan.
 * @typedef {object} Plan
 * @property {(size: number) => number} [preference] a factor that favours this plan when card sizes are close
 * @property {number} across
 * @property {number} down
 * @property {number} fixed
 * @property {boolean} [fanDown]
 * @property {boolean} [stockBelow] the columns end above the stock
 * @property {number} [reserveFan]
 * @property {(w: number, floor: number) => Record<string, number[]>} place
 */

/** @type {(piles: string[], x: number, y: number) => Record<string, number[]>} */
const row = (piles, x, y) => Object.fromEntries(piles.map((pile, n) => [pile, [x + n * PITCH, y]]));

/** @type {Plan} Large screens: the stock and the waste at the top left, and the reserve left of the columns. */
const TRADITIONAL = {
  preference: (size) => (size > 90 ? 1.25 : 1),
  across: 7 * PITCH + 0.6,
  down: ROW + CARD_HEIGHT + 7.5 * VISIBLE_TOP,
  fixed: CAPTION,
  place(w) {
    const [x, y, waste] = [3 * PITCH + 0.6, ROW * w + CAPTION, PITCH + 0.15 + VISIBLE_LEFT];
    const hand = { stock: [0, 0], waste: [waste, 0], reserve: [waste, y] };
    return { ...row(FOUNDATIONS, x, 0), ...row(COLUMNS, x, y), ...hand };
  },
};

/** @type {Plan[]} */
const PLANS = [
  {
    // Portrait: four cards across, with the stock near the thumb.
    across: 4 * PITCH,
    down: 2 * ROW + CARD_HEIGHT + 9 * VISIBLE_TOP,
    fixed: CAPTION,
    stockBelow: true,
    place(w, floor) {
      const y = floor - CARD_HEIGHT * w - CAPTION;
      const hand = { reserve: [0, y], waste: [1.5 * PITCH, y], stock: [3 * PITCH, y] };
      return { ...row(FOUNDATIONS, 0, 0), ...row(COLUMNS, 0, ROW * w), ...hand };
    },
  },
  {
    // Short portrait: the stock, waste and reserve go beside the columns.
    preference: () => 1.08,
    across: 5 * PITCH + 0.06,
    down: 3 * CARD_HEIGHT + 2 * VISIBLE_TOP + 0.15,
    fixed: 3 * CAPTION + STRIP_ALLOWANCE - 8,
    fanDown: true,
    place(w, floor) {
      const x = 4 * PITCH + 0.06;
      const y = Math.min(floor - CARD_HEIGHT * w - CAPTION, 4.1 * w + 2 * CAPTION);
      const hand = { reserve: [x, 0], waste: [x, y / 2], stock: [x, y] };
      return { ...row(FOUNDATIONS, 0, 0), ...row(COLUMNS, 0, ROW * w), ...hand };
    },
  },
  {
    // Landscape: foundations, columns, and then the stock, waste and reserve.
    across: 8 * PITCH + 0.4,
    down: ROW + CARD_HEIGHT,
    fixed: 2 * CAPTION + STRIP_ALLOWANCE - 8,
    place(w) {
      const [x, y] = [6 * PITCH + 0.38, ROW * w + CAPTION];
      return {
        ...row(FOUNDATIONS.slice(0, 2), 0, 0),
        ...row(FOUNDATIONS.slice(2), 0, (CARD_HEIGHT + GAP) * w),
        ...row(COLUMNS, 2 * PITCH + 0.19, 0),
        ...{ waste: [x + PITCH / 2, 0], reserve: [x, y], stock: [x + PITCH, y] },
      };
    },
  },
  TRADITIONAL,
];

/** @type {Plan[]} A reserve that is face up needs room to spread. */
const OPEN_RESERVE_PLANS = [
  {
    // Portrait: the reserve runs down the side.
    ...PLANS[0],
    across: 5 * PITCH + 0.12,
    down: 2 * ROW + CARD_HEIGHT + 4.5 * VISIBLE_TOP,
    reserveFan: RESERVE,
    place(w, floor) {
      const [x, y] = [PITCH + 0.12, floor - CARD_HEIGHT * w - CAPTION];
      const hand = { reserve: [0, 0], waste: [x + 1.5 * PITCH - 0.2, y], stock: [x + 3 * PITCH, y] };
      return { ...row(FOUNDATIONS, x, 0), ...row(COLUMNS, x, ROW * w), ...hand };
    },
  },
  {
    // Landscape: there is no height for one fan, so the reserve makes two.
    across: 9 * PITCH + 0.5,
    down: ROW + CARD_HEIGHT + 2 * VISIBLE_TOP,
    fixed: PLANS[2].fixed,
    fanDown: true,
    reserveFan: Math.ceil(RESERVE / 2),
    place(w, floor) {
      const x = 8 * PITCH + 0.5;
      return {
        ...PLANS[2].place(w, floor),
        reserve: [6 * PITCH + 0.38, 0],
        waste: [x, VISIBLE_TOP * w],
        stock: [x, (ROW + 2 * VISIBLE_TOP) * w + CAPTION],
      };
    },
  },
  {
    ...TRADITIONAL,
    preference: (size) => (size > 75 ? 1.6 : 1),
    down: ROW + CARD_HEIGHT + (RESERVE - 1) * VISIBLE_TOP,
    fixed: 2 * CAPTION + STRIP_ALLOWANCE,
    reserveFan: RESERVE,
  },
];

/**
 * The plan that gives the largest cards, fitted to the space. It is not told of the cards, so no move shifts a pile.
 * @param {{width: number, height: number, stripHeight?: number}} space `stripHeight` is taken by a mode's strip
 * @param {number} draw
 * @param {boolean} leftHanded
 * @param {boolean} [openReserve]
 * @returns {Layout}
 */
export function fit(space, draw, leftHanded, openReserve = false) {
  const stripHeight = Math.min(space.stripHeight ?? 0, STRIP_ALLOWANCE);
  const size = (/** @type {Plan} */ { across, down, fixed }) =>
    Math.min(WIDEST, space.width / (across + GAP), (space.height + stripHeight - fixed) / (down + 3 * GAP));
  const score = (/** @type {Plan} */ plan) => size(plan) * (plan.preference?.(size(plan)) ?? 1);
  const plan = (openReserve ? OPEN_RESERVE_PLANS : PLANS).reduce((best, other) =>
    score(other) > score(best) ? other : best,
  );
  return arrange(plan, Math.max(16, Math.floor(size(plan))), space, draw, leftHanded);
}

/** @type {(a: Box, b: Box) => number} The area that two boxes share. */
export const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

const visibleTop = (/** @type {number} */ w) => Math.ceil(VISIBLE_TOP * w);
const visibleLeft = (/** @type {number} */ w) => Math.ceil(VISIBLE_LEFT * w);

/** @type {(plan: Plan, w: number, space: {width: number, height: number}, draw: number, leftHanded: boolean) => Layout} */
export function arrange(plan, w, { width, height }, draw, leftHanded) {
  const h = Math.round(w * CARD_HEIGHT);
  const [left, top] = [(width - (plan.across - GAP) * w) / 2, 1.8 * GAP * w];
  const floor = height - top - 1.2 * GAP * w;
  const corners = plan.place(w, floor);
  const { reserveFan = 0 } = plan;
  const span = corners[4][0] + corners[1][0];

  /** @type {Record<string, Box>} */
  const piles = {};
  for (const pile of PILES) {
    let [x, y] = corners[pile];
    // Columns swap sides as a block, so that they still count from the left.
    if (leftHanded) x = plan.across - PITCH - (COLUMNS.includes(pile) ? span - x : x);
    const box = { x: left + x * w, y: top + y, width: w, height: h };
    if (pile === "waste") {
      const [axis, length] = /** @type {["y", "height"] | ["x", "width"]} */ (
        plan.fanDown ? ["y", "height"] : ["x", "width"]
      );
      const spread = (draw - 1) * (plan.fanDown ? visibleTop(w) : visibleLeft(w));
      box[axis] -= spread / 2;
      box[length] += spread;
    }
    if (pile === "reserve" && reserveFan) {
      const spread = reserveFan < RESERVE ? Math.floor(PITCH * w) : 0;
      box.height += Math.floor((reserveFan - 1) * VISIBLE_TOP * w);
      box.width += spread;
      if (leftHanded) box.x -= spread;
    }
    if (COLUMNS.includes(pile)) box.height = (plan.stockBelow ? corners.stock[1] - 0.2 * w : floor) - y;
    piles[pile] = { ...box, x: Math.round(box.x), y: Math.round(box.y) };
  }
  const { stock, waste, reserve } = piles;
  const tray = trayFor(reserveFan && plan.stockBelow ? [reserve] : [stock, waste, reserve], w);
  return { width: w, height: h, fanDown: Boolean(plan.fanDown), reserveFan, piles, tray };
}

/** @type {(hand: Box[], w: number) => Box} */
function trayFor(hand, w) {
  const rim = Math.round(0.06 * w);
  const x = Math.min(...hand.map((box) => box.x)) - rim;
  const y = Math.min(...hand.map((box) => box.y)) - 2 * rim;
  const right = Math.max(...hand.map((box) => box.x + box.width)) + rim;
  const bottom = Math.max(...hand.map((box) => box.y + box.height)) + CAPTION + rim;
  return { x, y, width: right - x, height: bottom - y };
}

/**
 * Where each card lies. A buried one is wholly hidden, and need not be drawn.
 * @param {Table} table
 * @param {Layout} layout
 * @returns {Map<Card, Spot>}
 */
export function spotsOf(table, layout) {
  const spots = new Map();
  for (const pile of PILES) {
    const cards = cardsIn(table, pile);
    for (const [index, card] of cards.entries()) {
      const above = cards.length - 1 - index;
      const [dx, dy, buried] = offset(layout, pile, index, above, table);
      const up =
        pile !== "stock" && (pile !== "reserve" || above === 0 || table.rules.open_reserve) && isKnown(card);
      const { x, y } = layout.piles[pile];
      spots.set(card, { pile, index, x: x + Math.round(dx), y: y + Math.round(dy), up, buried });
    }
  }
  return spots;
}

/**
 * How far down its column a card lies. The first card decides where the column may go, so it always shows. If the
 * others cannot all be read, the last ones, which leave first, stay open and the rest fold up.
 * @param {number} w a card's width
 * @param {number} room for the column, less one card
 * @param {number} index
 * @param {number} count cards in the column
 * @param {boolean} runs any card may be picked up, so none is folded
 */
function depthInColumn(w, room, index, count, runs) {
  if (!index) return 0;
  const showing = visibleTop(w);
  const [between, rest] = [Math.max(1, count - 2), room - showing];
  const folds = !runs && rest / between < LEGIBLE * showing;
  const open = folds ? Math.max(0, Math.floor((rest - between * FOLDED * w) / (showing - FOLDED * w))) : 0;
  const step = Math.min(showing, (rest - open * showing) / (between - open));
  const squeezed = Math.min(index - 1, between - open);
  return squeezed * step + (index - squeezed) * showing;
}

/** @type {(layout: Layout, pile: string, index: number, above: number, table: Table) => [number, number, boolean]} */
function offset({ width, height, fanDown, reserveFan, piles }, pile, index, above, { draw, rules }) {
  const showing = visibleTop(width);
  if (COLUMNS.includes(pile))
    return [
      0,
      depthInColumn(width, piles[pile].height - height, index, index + above + 1, rules.runs),
      false,
    ];
  if (pile === "waste") {
    const place = draw - 1 - Math.min(above, Math.min(draw, index + above + 1) - 1);
    return fanDown ? [0, place * showing, above > draw] : [place * visibleLeft(width), 0, above > draw];
  }
  if (pile === "reserve" && reserveFan)
    return [
      index < reserveFan ? 0 : piles.reserve.width - width,
      (index % reserveFan) * VISIBLE_TOP * width,
      false,
    ];
  if (pile[0] === "f") return [0, 0, above > 1];
  // A thick pile shows a few of its edges.
  const perEdge = pile === "stock" ? 9 : 4;
  return [0, -Math.floor(index / perEdge) * width * 0.022, above > 1 && index % perEdge !== perEdge - 1];
}
