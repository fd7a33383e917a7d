/** Leaving: once the server no longer knows this browser, nothing of the player stays in it either. */

import { byId, fill } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { clearStored } from "../lib/storage.js";
import { clearCaches } from "../offline/caches.js";
import { message, toTheTable } from "../widgets/screen-states.js";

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
