/** Tells a player what the operator has done. A page loads this only while a notice is unread. */

import { boot, isCachedPage } from "../lib/boot.js";
import { api } from "../net/api.js";
import { tellOfNames } from "./name-notices.js";
import { tellOfRescues } from "./rescue-notice.js";

async function tell() {
  /** @type {import("../../../types/api").components["schemas"]["NoticeList"]} */
  const { results, rescues } = await api("GET", "/me/notices");
  if (rescues.length) await tellOfRescues(rescues);
  if (results.length) await tellOfNames(results);
}

// A contest's clock may be running. Like a notice that fails to load, it is then shown by the next page.
if (!isCachedPage && !boot.game?.competing) tell().catch(() => {});
