// Keeps turning the stock while it is held.

import { movesFrom } from "../../game/rules.js";

/** @import {MoveInput} from "./move-input.js" */

/** Time to see a card and let go, and longer for one that has a place. */
const PACE_MS = 500;
const PAUSE_MS = 1200;

/**
 * How long a held stock waits before its next turn. It stops, which is `Infinity`, at the end of the pass and at a
 * hinted card. With limited passes it also stops at a card that has a place, since that card may not come again.
 */
export function waitWhileHeld(/** @type {MoveInput} */ { board: { table }, suggested }) {
  if (!table || table.turned === table.talon.length || suggested?.[0] === "w") return Infinity;
  if (!movesFrom(table, "w").length) return PACE_MS;
  return table.redeals === null ? PAUSE_MS : Infinity;
}

export function connectStockHold(/** @type {MoveInput} */ input) {
  const { board } = input;
  /** @type {PointerEvent | undefined} */
  let press;
  let timer = 0;

  function stop() {
    clearTimeout(timer);
    press = undefined;
  }

  function turnLater() {
    const [{ table }, wait] = [board, waitWhileHeld(input)];
    if (wait === Infinity) return;
    timer = setTimeout(() => {
      // Any other move ends the hold, and so does a turn that is refused.
      if (board.table !== table || !input.ready()) return;
      input.tap({ pile: "stock", index: 0 });
      if (board.table !== table) turnLater();
    }, wait);
  }

  input.onStockPress = (event) => {
    stop();
    press = event;
    turnLater();
  };
  addEventListener("pointermove", ({ pointerId, x, y }) => {
    if (press?.pointerId === pointerId && Math.hypot(x - press.x, y - press.y) > board.layout.width) stop();
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
    addEventListener(type, ({ pointerId }) => press?.pointerId === pointerId && stop(), true);
  addEventListener("blur", stop);
  board.onResize.add(stop);
}
