// What the bar shows as time passes: the clock, and a warning when moves stay unsaved.

import { formatClock } from "../lib/format.js";
import { gettext } from "../lib/i18n.js";
import { write } from "./bar.js";
import { onChange, stage } from "./table-screen.js";

/** A save that is merely on its way is not worth a warning. */
const SLOW_SAVE_MS = 1500;

let shownSeconds = 0;
let waitingSince = Infinity;

export const clock = {
  /** @type {(() => number) | null} Seconds to show in place of the playing time. */
  override: null,
};

function tick() {
  const { sitting } = stage;
  if (!sitting) return;
  sitting.tick();
  const { seconds, status, outbox } = sitting;
  // The server rounds down, which must not make the clock step back.
  if (seconds > shownSeconds || seconds < shownSeconds - 2 || status !== "playing") shownSeconds = seconds;
  write("clock", formatClock(clock.override?.() ?? shownSeconds));
  const unsaved = outbox.waiting && (outbox.delayed || performance.now() - waitingSince > SLOW_SAVE_MS);
  write("unsaved", unsaved ? gettext("Not saved yet") : "");
}

onChange(({ kind }, { outbox }) => {
  if (kind === "open") shownSeconds = 0;
  if (kind === "open" || kind === "saved" || !outbox.waiting) waitingSince = Infinity;
  if (outbox.waiting) waitingSince = Math.min(waitingSince, performance.now());
  tick();
});

setInterval(tick, 250);
