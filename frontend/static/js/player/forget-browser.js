/** Clears everything that this browser stores, after it is unlinked or its player is deleted. */

import { byId, fill } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { clearStored } from "../lib/storage.js";
import { clearCaches } from "../offline/caches.js";
import { message, tableLink } from "../widgets/screen-states.js";

/** @param {string} title Says what happened. The message replaces the page's content. */
export async function forgetThisBrowser(
  title,
  text = gettext("This browser now starts afresh. You are welcome back at any time."),
) {
  clearStored();
  await clearCaches();
  const notice = message({
    heading: "h1",
    cards: ["back", "QS", "back"],
    title,
    text,
    actions: [tableLink()],
  });
  notice.tabIndex = -1;
  fill(byId("main"), notice);
  notice.focus();
}
