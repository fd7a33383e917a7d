/** What every page but the table does, whatever it shows. */

import "../settings/preferences.js";
import "../lib/double-tap.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { wasUnlinked } from "../lib/storage.js";
import { api } from "../net/api.js";
import { forgetGame, keptGames } from "../net/outbox.js";
import { onUnsaved, sendUnsaved } from "../net/unsaved-moves.js";
import { clearCaches } from "../offline/caches.js";
import { toast } from "../widgets/toast.js";

let warned = false;

onUnsaved((news) => {
  if (news.kind === "refused") {
    const text = gettext("Your last moves on this device could not be saved. %(reason)s");
    const overtaken = gettext("The game moved on from another screen.");
    toast(interpolate(text, { reason: news.error.code === "stale" ? overtaken : news.error.message }));
  } else if (news.kind === "delayed" && !warned) {
    warned = true;
    toast(gettext("Your last moves are not saved yet. They are kept on this device until they are."));
  }
});
sendUnsaved();
addEventListener("online", sendUnsaved);
addEventListener("pageshow", sendUnsaved);

if (wasUnlinked) clearCaches();
// Someone else's game stays here only while they still share it.
for (const { game, access, batches } of keptGames()) {
  if (access !== "own" && !batches.length)
    api("GET", `/games/${game.id}/access`).catch((error) => error.passing || forgetGame(game.id));
}
