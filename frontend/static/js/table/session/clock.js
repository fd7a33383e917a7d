// Updates the clock in the bar, and shows a warning when moves stay unsaved.

import { setText } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { gettext } from "../../lib/i18n.js";

/**
 * @param {import("../table-screen.js").TableScreen} screen
 * @param {import("./mode-handles.js").ModeHandles} modes
 */
export function connectClock(screen, modes) {
  let shownSeconds = 0;

  function tick() {
    const { session } = screen;
    if (!session) return;
    session.tick();
    const { seconds, status, outbox } = session;
    // The server rounds down, which must not make the clock step back.
    if (seconds > shownSeconds || seconds < shownSeconds - 2 || status !== "playing") shownSeconds = seconds;
    setText("clock", formatClock(modes.hooks.clock?.() ?? shownSeconds));
    setText("unsaved", outbox.overdue ? gettext("Not saved yet") : "");
  }

  screen.onChange(({ kind }) => {
    if (kind === "open") shownSeconds = 0;
    tick();
  });

  setInterval(tick, 250);
}
