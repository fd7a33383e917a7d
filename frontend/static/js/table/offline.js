// Starts the service worker, which lets the game in progress open with no network. Plain HTTP has none.

import { onChange } from "./stage.js";

/** Its downloads wait for the first move, or a quiet moment, so that they never delay the first deal. */
const QUIET_MS = 6000;

let asked = false;

function register() {
  if (asked) return;
  asked = true;
  // Where it is forbidden, as in some private windows, the table works as it does on plain HTTP.
  navigator.serviceWorker?.register("/sw.js").catch(() => {});
}

setTimeout(register, QUIET_MS);
onChange(({ kind }) => kind === "play" && register());
