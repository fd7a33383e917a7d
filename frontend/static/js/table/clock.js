// Updates the clock in the bar, and shows a warning when moves stay unsaved.

import { setText } from "../lib/dom.js";
import { formatClock } from "../lib/format.js";
import { gettext } from "../lib/i18n.js";

/** A save that takes less than this gets no warning. */
const SLOW_SAVE_MS = 1500;

/**
 * @param {import("./table-screen.js").TableScreen} screen
 * @param {import("./mode-handles.js").ModeHandles} modes
 */
export function connectClock(screen, modes) {
  let shownSeconds = 0;
  let waitingSince = Infinity;

  function tick() {
    const { session } = screen;
    if (!session) return;
    session.tick();
    const { seconds, status, outbox } = session;
    // The server rounds down, which must not make the clock step back.
    if (seconds > shownSeconds || seconds < shownSeconds - 2 || status !== "playing") shownSeconds = seconds;
    setText("clock", formatClock(modes.hooks.clock?.() ?? shownSeconds));
    const unsaved = outbox.waiting && (outbox.delayed || performance.now() - waitingSince > SLOW_SAVE_MS);
    setText("unsaved", unsaved ? gettext("Not saved yet") : "");
  }

  screen.onChange(({ kind }, { outbox }) => {
    if (kind === "open") shownSeconds = 0;
    if (kind === "open" || kind === "saved" || !outbox.waiting) waitingSince = Infinity;
    if (outbox.waiting) waitingSince = Math.min(waitingSince, performance.now());
    tick();
  });

  setInterval(tick, 250);
}
