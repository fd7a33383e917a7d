/** Runs on every page except the table: applies preferences, and sends unsaved moves. */

import { guardDoubleTaps } from "../lib/double-tap.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { wasUnlinked } from "../lib/storage.js";
import { api } from "../net/api.js";
import { forgetGame, storedGames } from "../net/stored-games.js";
import { keepSending, onUnsaved, sendUnsaved } from "../net/unsaved-moves.js";
import { clearCaches } from "../offline/caches.js";
import { toast } from "../widgets/toast.js";
import { connectLanguageChoice } from "./language.js";
import { syncPreferences } from "./preferences.js";

syncPreferences();
guardDoubleTaps();
connectLanguageChoice();

let warned = false;

onUnsaved((event) => {
  if (event.kind === "refused") {
    const text = gettext("Your last moves on this device could not be saved. %(reason)s");
    const overtaken = gettext("The game moved on from another screen.");
    toast(interpolate(text, { reason: event.error.code === "stale" ? overtaken : event.error.message }));
  } else if (event.kind === "delayed" && !warned) {
    warned = true;
    toast(gettext("Your last moves are not saved yet. They will be sent as soon as the server answers."));
  }
});
keepSending(sendUnsaved);

if (wasUnlinked) clearCaches();
// Someone else's game stays in storage only while they still share it.
for (const { game, access, batches } of storedGames()) {
  if (access !== "own" && !batches.length)
    api("GET", `/games/${game.id}/access`).catch((error) => error.temporary || forgetGame(game.id));
}
