// Moves prompts and messages off the cards that they point at and, where there is room, off playable cards.

import { PILES } from "../../board/layout.js";
import { byId } from "../../lib/dom.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Box} from "../../board/layout.js" */

const STEP_PX = 6;
const MARKED = ".hint-from, .hint-to, .chosen, .target";
/** How bad it is to cover each kind of obstacle. */
const COST = { marked: 1000, playable: 10, bar: 10, other: 1 };

/** @type {(board: Board) => (Box & {cost: number})[]} */
function obstaclesOn(board) {
  const { width, height, piles } = board.layout;
  return PILES.flatMap((pile) => {
    const views = board.viewsIn(pile).filter((view) => view.spot && !view.spot.buried);
    const slot = {
      ...piles[pile],
      width,
      height,
      cost: board.piles[pile].querySelector(MARKED) ? COST.marked : 0,
    };
    if (!views.length) return [slot];
    return views.map(({ element, spot }, index) => {
      const playable = index === views.length - 1 && pile[0] !== "f";
      const cost = element.matches(MARKED) ? COST.marked : playable ? COST.playable : COST.other;
      return { x: spot?.x ?? 0, y: spot?.y ?? 0, width, height, cost };
    });
  });
}

/** @type {(a: Box, b: Box) => number} */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** Picks the position that covers least. Ties go to the one nearest the foot of the columns. */
function place(/** @type {HTMLElement} */ notices, /** @type {Board} */ board) {
  if (!notices.querySelector("p, button:not([hidden])")) return;
  const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = notices;
  const { clientWidth: across, clientHeight: down, parentElement: playArea } = board.root;
  const above = playArea?.offsetTop ?? 0;
  const obstacles = [
    ...obstaclesOn(board),
    { x: 0, y: -above, width: across, height: above, cost: COST.bar },
  ];
  let best = { x: left, y: top, cost: Infinity };
  const rows = Array.from(
    { length: Math.max(0, (down + above - height) / STEP_PX) },
    (_, n) => down - height - n * STEP_PX,
  );
  for (const x of [Math.min(left, across - width), 4, across - width - 4]) {
    for (const y of [top, ...rows]) {
      const covered = obstacles.reduce(
        (sum, obstacle) => sum + obstacle.cost * overlap({ x, y, width, height }, obstacle),
        0,
      );
      const cost = covered + Math.abs(y - top) + 4 * Math.abs(x - left);
      if (cost < best.cost) best = { x, y, cost };
    }
  }
  notices.style.translate = `${best.x - left}px ${best.y - top}px`;
}

/** @param {import("../table-screen.js").TableScreen} screen */
export function connectNoticePosition(screen) {
  const notices = byId("notices");
  const update = () => place(notices, screen.board);
  new MutationObserver(update).observe(notices, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden"],
  });
  new ResizeObserver(update).observe(notices);
  screen.board.onResize.add(() => queueMicrotask(update));
  screen.onChange(({ kind }) => (kind === "play" || kind === "changed") && queueMicrotask(update));
}
