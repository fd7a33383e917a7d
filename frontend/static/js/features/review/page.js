/** The review of a game. This decides whether the coach may be asked, and `ReviewPage` does the rest. */

import { lineIn } from "../../game/history.js";
import { boot } from "../../lib/boot.js";
import { byId, fill } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { stored } from "../../lib/storage.js";
import { modeOf, NOT_LOADED } from "../../modes/lists.js";
import { api } from "../../net/api.js";
import { storedGames } from "../../net/stored-games.js";
import { onUnsaved } from "../../net/unsaved-moves.js";
import { actionButton } from "../../widgets/buttons.js";
import { confirmDialog } from "../../widgets/dialog.js";
import { isStuckState } from "../../widgets/standing.js";
import { toast } from "../../widgets/toast.js";
import { analysisActions, nextActions, warningsFor } from "./mode-parts.js";
import { ReviewPage, showSummary } from "./review-screen.js";

/** @type {import("../../net/outbox.js").Game} */
const game = boot.game;
/** @type {keyof typeof game.may} */
const access = boot.access;
const playing = game.status === "playing";
// If this device has unsaved moves, the page is out of date, so it reloads once they are saved.
const unsaved = storedGames().some((record) => record.game.id === game.id && record.batches.length);
onUnsaved(({ kind }, id) => unsaved && id === game.id && kind !== "delayed" && location.reload());
// Back can restore this page from the cache, and the game may have moved on since.
addEventListener("pageshow", (event) => event.persisted && playing && location.reload());
const mode = await modeOf(game);
const warnings = warningsFor(game, access, mode);
// A very long line is cut short in the game's JSON.
/** @type {{entries: {move: string}[]} | null} */
const log = game.line_start && (await api("GET", `/games/${game.id}/log`));
if (log) game.line = lineIn(log.entries.map(({ move }) => move)).join(" ");
const page = new ReviewPage(game, warnings.winningLine);
if (access === "own") page.onAnalysis = async () => byId("actions").prepend(...(await analysisActions(game)));

/** The answers help with the rest of the game, so asking about an unfinished one marks it as assisted. */
async function offerCoach() {
  const warning = isStuckState(game.state) ? warnings.askCoachWhenStuck : warnings.askCoach;
  const text = `${gettext("The coach can show your mistakes, and whether this game can still be won.")} ${warning}`;
  if (await confirmDialog({ title: gettext("Ask the coach?"), text, confirm: gettext("Ask the coach") }))
    await page.ask();
}

fill(byId("actions"), nextActions(game, access, mode));
if (unsaved) {
  showSummary(gettext("Saving your last moves… The review opens once the server has them."));
} else if (mode === NOT_LOADED && game.status !== "won") {
  // The mode may have a warning to give before the coach is asked.
  const again = actionButton(gettext("Try again"), () => location.reload(), { kind: "primary" });
  showSummary(gettext("That could not be loaded. Check your connection."), again);
} else if (!playing || game.assisted || !game.may[access].includes("review")) {
  page.ask();
} else if (stored("asked-why", "sessionStorage") === `${game.id} ${game.version}`) {
  toast(gettext("If you play on from here, this game counts as assisted."));
  page.ask();
} else {
  const ask = actionButton(gettext("Ask the coach"), offerCoach, { kind: "primary" });
  showSummary(gettext("This game is not over. Stepping through your own moves costs nothing."), ask);
  offerCoach();
}
