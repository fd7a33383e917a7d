// Moves prompts and messages off the cards that they are about and, where there is room, off playable cards.

import { overlap, PILES } from "../../board/layout.js";
import { byId } from "../../lib/dom.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Box} from "../../board/layout.js" */
/** @typedef {Box & {cost: number}} Obstacle */

const STEP_PX = 4;
const EDGE_PX = 4;
/** Kept clear all round a notice. */
const RIM_PX = 2;
/** From the narrowest. A wider one is taken only if it saves this much. */
const SHAPES = ["usual", "broad", "wide"];
const WORTH_WIDENING = 3000;
const MARKED = ".hint-from, .hint-to, .named, .chosen, .target";
/** How bad it is to cover a pixel of each kind of obstacle. Covering any of a marked card is worse than all else. */
const COST = { marked: 1e7, controls: 12, playable: 10, other: 1 };

/** @type {(board: Board, pile: string) => Obstacle[]} */
function obstaclesIn(board, pile) {
  const { width, height, piles } = board.layout;
  const marked = board.piles[pile].querySelector(MARKED);
  // These count whole, so that turning the stock never moves a notice.
  if (pile === "stock" || pile === "waste")
    return [{ ...piles[pile], cost: marked ? COST.marked : COST.playable }];
  const views = board.viewsIn(pile).filter((view) => view.spot && !view.spot.buried);
  if (!views.length) return [{ ...piles[pile], width, height, cost: marked ? COST.marked : 0 }];
  return views.map(({ element, spot }, index) => {
    const playable = index === views.length - 1 && pile[0] !== "f";
    const cost = element.matches(MARKED) ? COST.marked : playable ? COST.playable : COST.other;
    return { x: spot?.x ?? 0, y: spot?.y ?? 0, width, height, cost };
  });
}

const obstaclesOn = (/** @type {Board} */ board) => PILES.flatMap((pile) => obstaclesIn(board, pile));

/** A chance that has been tapped waits there for the second tap. */
const pickedChance = () => document.querySelector("#chances .picked");

const isEmpty = (/** @type {HTMLElement} */ notices) => !notices.querySelector("p, button:not([hidden])");

/** The shift within the screen that covers least. Ties go to the one nearest the foot of the columns. */
function bestShift(/** @type {HTMLElement} */ notices, /** @type {Board} */ board) {
  const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = notices;
  const [felt, screen] = [board.root, byId("table")].map((element) => element.getBoundingClientRect());
  const [highest, lowest] = [screen.top - felt.top + RIM_PX, screen.bottom - felt.top - height - RIM_PX];
  const obstacles = obstaclesOn(board);
  const picked = pickedChance()?.getBoundingClientRect();
  if (picked)
    obstacles.push({ ...picked.toJSON(), x: picked.x - felt.x, y: picked.y - felt.y, cost: COST.marked });
  const rows = Array.from(
    { length: Math.max(0, (lowest - highest) / STEP_PX) },
    (_, n) => lowest - n * STEP_PX,
  );
  const rightmost = felt.width - width - EDGE_PX;
  let best = { x: 0, y: 0, cost: Infinity };
  for (const x of [Math.max(0, Math.min(left, rightmost)), EDGE_PX, rightmost]) {
    for (const y of [Math.max(highest, Math.min(top, lowest)), highest, ...rows]) {
      const distance = Math.abs(y - top) + 4 * Math.abs(x - left);
      if (distance >= best.cost) continue; // this search runs before a move is drawn
      const box = { x: x - RIM_PX, y: y - RIM_PX, width: width + 2 * RIM_PX, height: height + 2 * RIM_PX };
      const offFelt =
        box.width * box.height - overlap(box, { x: 0, y: 0, width: felt.width, height: felt.height });
      let cost = distance + offFelt * COST.controls;
      for (const each of obstacles) if (cost < best.cost) cost += each.cost * overlap(box, each);
      if (cost < best.cost) best = { x: x - left, y: y - top, cost };
    }
  }
  return best;
}

/** @type {(notices: HTMLElement, board: Board) => void} */
function place(notices, board) {
  // A prompt that follows on from another keeps that one's shape, unless it would now cover its cards.
  const kept = notices.querySelector(".in-place") && notices.dataset.shape;
  let best = { shape: "", x: 0, y: 0, cost: Infinity };
  for (const shape of new Set([kept || SHAPES[0], ...SHAPES])) {
    if (best.cost < (kept ? COST.marked : WORTH_WIDENING)) break;
    notices.dataset.shape = shape;
    const shift = bestShift(notices, board);
    if (shift.cost + WORTH_WIDENING < best.cost) best = { shape, ...shift };
  }
  notices.dataset.shape = best.shape;
  notices.style.translate = `${best.x}px ${best.y}px`;
}

/** @param {import("../table-screen.js").TableScreen} screen */
export function connectNoticePosition(screen) {
  const notices = byId("notices");
  const scene = () => JSON.stringify([obstaclesOn(screen.board), Boolean(pickedChance())]);
  let placedIn = "";

  function update() {
    if (isEmpty(notices)) return;
    placedIn = scene();
    place(notices, screen.board);
  }

  // The search delays a move, and a turn of the stock seldom changes its answer.
  const afterPlay = () => isEmpty(notices) || scene() === placedIn || update();

  new MutationObserver(update).observe(notices, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden"],
  });
  screen.board.onResize.add(() => queueMicrotask(update));
  screen.onChange(({ kind }) => {
    if (kind === "play") queueMicrotask(afterPlay);
    else if (kind === "open" || kind === "changed") queueMicrotask(update);
  });
}
