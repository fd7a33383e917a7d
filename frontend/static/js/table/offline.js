// Prepares for a lost network. The service worker lets the game in progress open without one; plain HTTP has none.

import { onChange } from "./stage.js";

/** Its downloads wait for the first move, or a quiet moment, so that they never delay the first deal. */
const QUIET_MS = 6000;

let asked = false;

function register() {
  if (asked) return;
  asked = true;
  // With these at hand, the menu opens even if the network goes and there is no service worker.
  Promise.allSettled([import("./menu.js"), import("./coach.js")]);
  // Where it is forbidden, as in some private windows, the table works as it does on plain HTTP.
  navigator.serviceWorker?.register("/sw.js").catch(() => {});
}

setTimeout(register, QUIET_MS);
onChange(({ kind }) => kind === "play" && register());
