/** Leaving: once the server no longer knows this browser, nothing of the player stays in it either. */

import { byId, fill } from "./dom.js";
import { message, toTheTable } from "./states.js";
import { gettext } from "./text.js";

/** @param {string} title What happened, to take the page's place. */
export async function forgetThisBrowser(title) {
  await Promise.allSettled([clearStorage(), clearCaches()]);
  const text = gettext("This browser now starts afresh. You are welcome back at any time.");
  const farewell = message({
    heading: "h1",
    cards: ["back", "QS", "back"],
    title,
    text,
    actions: [toTheTable()],
  });
  farewell.tabIndex = -1;
  fill(byId("main"), farewell);
  farewell.focus();
}

async function clearStorage() {
  for (const storage of [localStorage, sessionStorage])
    for (const key of Object.keys(storage)) if (key.startsWith("canfield:")) storage.removeItem(key);
}

/** The offline copy of the table's page holds a game. The next visit installs a fresh worker, with a fresh copy. */
async function clearCaches() {
  await (await navigator.serviceWorker.getRegistration())?.unregister();
  await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
}
