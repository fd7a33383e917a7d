// Undo repeats while its button is held.

import { byId } from "../../lib/dom.js";

const FIRST_WAIT_MS = 500;
const PACE_MS = 220;

/** @param {import("../table-screen.js").TableScreen} screen */
export function connectHeldUndo(screen) {
  const button = byId("undo");
  let timer = 0;
  let hasRepeated = false;

  function repeat() {
    hasRepeated = true;
    screen.session?.undo();
    timer = setTimeout(repeat, PACE_MS);
  }
  const stop = () => clearTimeout(timer);

  button.addEventListener("pointerdown", (event) => {
    stop();
    hasRepeated = false;
    // A finger is otherwise captured by the button, and sliding off would not stop it.
    button.releasePointerCapture(event.pointerId);
    if (event.button === 0 && !event.ctrlKey) timer = setTimeout(repeat, FIRST_WAIT_MS);
  });
  for (const type of ["pointerup", "pointerleave", "pointercancel"]) button.addEventListener(type, stop);
  addEventListener("blur", stop);
  // Letting go must not undo once more. A click with no `detail` comes from the keyboard.
  button.addEventListener(
    "click",
    (event) => hasRepeated && event.detail && event.stopImmediatePropagation(),
    true,
  );
}
