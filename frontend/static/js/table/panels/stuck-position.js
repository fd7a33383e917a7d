// Lays the stuck panel where it hides least, and never over the two cards that block a column.

import { overlap, spotsOf } from "../../board/layout.js";
import { deadColumn } from "../../game/analysis.js";
import { byId } from "../../lib/dom.js";

const MARGIN_PX = 8;
const STEP_PX = 4;
/** The share of a card's height that holds its rank and suit. */
const CORNER = 0.25;
/** How bad it is to hide a card's rank and suit. */
const COST = { blocking: 10_000, inDeadColumn: 100, inColumn: 20, other: 4 };
/** Hiding the rest of a card matters this much less, unless it ends a column, which would then seem to go on. */
const REST = 0.02;
/** It leaves the bottom only for a clear gain, and not to show a sliver of the stock. */
const CLEAR_GAIN = 0.9;

/** @type {(panel: HTMLElement, board: import("../../board/board.js").Board) => void} */
export function placeStuckPanel(panel, { table, layout, root }) {
  if (!table || panel.hidden || panel.dataset.kind !== "stuck") return;
  const dead = deadColumn(table);
  /** @type {(card: string, pile: string) => number} */
  function costOf(card, pile) {
    if (card === dead?.upper || card === dead?.lower) return COST.blocking;
    if (pile === String(dead?.column)) return COST.inDeadColumn;
    return Number(pile) ? COST.inColumn : COST.other;
  }
  const obstacles = [...spotsOf(table, layout)].flatMap(([card, { pile, x, y, buried }]) => {
    const corner = { x, y, width: layout.width, height: CORNER * layout.height, cost: costOf(card, pile) };
    const rest = table.columns.some((column) => column.at(-1) === card) ? COST.inColumn : REST * corner.cost;
    return buried ? [] : [corner, { ...corner, height: layout.height, cost: rest }];
  });
  const { offsetWidth: width, offsetHeight: height } = panel;
  // The stock view is no use to a stuck player, so the panel may lie over it.
  const [felt, view] = [root, byId("stock-panel")].map((element) => element.getBoundingClientRect());
  const right = Math.max(felt.right, view.right) - felt.left - width - MARGIN_PX;
  const bottom = Math.max(felt.bottom, view.bottom) - felt.top - height - MARGIN_PX;
  let best = { x: right / 2, y: bottom, cost: Infinity };
  for (const x of [(right + MARGIN_PX) / 2, MARGIN_PX, right]) {
    for (let y = bottom; y >= 0; y -= STEP_PX) {
      const cost = obstacles.reduce(
        (sum, each) => sum + each.cost * overlap({ x, y, width, height }, each),
        0,
      );
      if (cost < CLEAR_GAIN * best.cost) best = { x, y, cost };
    }
  }
  panel.style.setProperty("--stuck-left", `${best.x}px`);
  panel.style.setProperty("--stuck-bottom", `${felt.height - height - best.y}px`);
}
