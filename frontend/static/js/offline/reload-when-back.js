// Reloads the "No connection" or "Back in a moment" page once the server is back. The real page sends unsaved moves.

import { canReload } from "../lib/boot.js";

const LONGEST_WAIT_MS = 8000;

/** It does not wait for the last answer, because a request into a dead network can hang for minutes. */
function askIn(/** @type {number} */ ms) {
  setTimeout(async () => {
    askIn(Math.min(LONGEST_WAIT_MS, ms * 1.5));
    if (await canReload()) location.reload();
  }, ms);
}

askIn(1000);
