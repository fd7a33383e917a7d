/** The second tap of a double tap never lands on what took the first one's place, even on the next page. */

import { store, stored } from "./storage.js";

const DOUBLE_TAP_MS = 500;
const NEAR_PX = 24;

/** @type {{x: number, y: number, at: number, control?: Element | null} | null} */
let last = stored("last-tap", "sessionStorage");
let ignoring = false;

/** @param {PointerEvent} event */
function onPress(event) {
  const { clientX: x, clientY: y } = event;
  // The board has its own rule for a double tap on a card.
  const control = /** @type {Element} */ (event.target).closest(
    "#board, a, button, label, summary, input, select",
  );
  const since = last ? Date.now() - last.at : -1;
  const isSecond =
    last && since >= 0 && since < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < NEAR_PX;
  ignoring = Boolean(isSecond) && control !== last?.control;
  if (ignoring) ignore(event);
  else last = { x, y, at: Date.now(), control };
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", onPress, true);
// A click with no `detail` comes from the keyboard.
addEventListener("click", (event) => ignoring && event.detail > 0 && ignore(event), true);
addEventListener("pagehide", () =>
  store("last-tap", last && { ...last, control: undefined }, "sessionStorage"),
);
