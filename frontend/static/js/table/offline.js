// Prepares for a lost network. The service worker lets the game in progress open without one; plain HTTP has none.

import { onChange } from "./table-screen.js";

/** Its downloads wait for the first move, or a quiet moment, so that they never delay the first deal. */
const QUIET_MS = 6000;
const LONGEST_WAIT_MS = 300_000;

let timer = setTimeout(prepare, QUIET_MS);
let tries = 0;
let dueAt = 0;

/** Registering can fail, and so can the download after it. So it looks again, ever less often, until one is active. */
async function prepare() {
  const wait = Math.min(LONGEST_WAIT_MS, 1000 * 2 ** tries++);
  dueAt = performance.now() + wait;
  clearTimeout(timer);
  // With these at hand, the menu opens even if the network goes and there is no service worker.
  if (navigator.onLine) Promise.allSettled([import("./menu.js"), import("./coach.js")]);
  if (!navigator.serviceWorker) return;
  const registration = await navigator.serviceWorker.register("/sw.js").catch(() => null);
  clearTimeout(timer);
  if (registration?.active) dueAt = Infinity;
  else timer = setTimeout(prepare, wait);
}

onChange(({ kind }) => kind === "play" && performance.now() >= dueAt && prepare());
addEventListener("online", () => dueAt < Infinity && prepare());
