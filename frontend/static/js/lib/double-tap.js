/**
 * Ignores the second tap of a double tap if another control has replaced the first one, even on the next page, or if
 * the control has `data-once`.
 */

import { store, stored } from "./storage.js";

const DOUBLE_TAP_MS = 500;
const NEAR_PX = 24;
/** The board counts as one control, because it has its own rule for a double tap on a card. */
const CONTROLS = "#board, a, button, label, summary, input, select, [role=button][data-key]";

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @type {(control: Element | null, before?: Element | null) => boolean} A control that is redrawn keeps its `data-key`. */
const isSame = (control, before) =>
  control === before ||
  Boolean(
    control?.hasAttribute("data-key") &&
      control.getAttribute("data-key") === before?.getAttribute("data-key"),
  );

export function guardDoubleTaps() {
  /** @type {{x: number, y: number, at: number, scroll: number, control?: Element | null} | null} */
  let last = stored("last-tap", "sessionStorage");
  let ignoring = false;

  /** @param {PointerEvent} event */
  function onPress(event) {
    const { clientX: x, clientY: y } = event;
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    const since = last ? Date.now() - last.at : -1;
    const isSecond =
      last && since >= 0 && since < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < NEAR_PX;
    const scrolledAway = last?.control?.isConnected && last.scroll !== scrollY;
    const mayRepeat = isSame(control, last?.control) && !control?.hasAttribute("data-once");
    ignoring = Boolean(isSecond) && !mayRepeat && !scrolledAway;
    if (ignoring) ignore(event);
    else last = { x, y, at: Date.now(), scroll: scrollY, control };
  }

  addEventListener("pointerdown", onPress, true);
  // A click with no `detail` comes from the keyboard.
  addEventListener("click", (event) => ignoring && event.detail > 0 && ignore(event), true);
  addEventListener("pagehide", () =>
    store("last-tap", last && { ...last, control: undefined }, "sessionStorage"),
  );
}
