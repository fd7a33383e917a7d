/** Leaving: once the server no longer knows this browser, nothing of the player stays in it either. */

import { clearCaches } from "../offline/caches.js";
import { byId, fill } from "./dom.js";
import { message, toTheTable } from "./states.js";
import { clearStored } from "./storage.js";
import { gettext } from "./text.js";

/** @param {string} title What happened, to take the page's place. */
export async function forgetThisBrowser(
  title,
  text = gettext("This browser now starts afresh. You are welcome back at any time."),
) {
  clearStored();
  await clearCaches();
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
