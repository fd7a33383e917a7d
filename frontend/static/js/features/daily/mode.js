// The daily deal's names and badges, and its warnings about the coach.

import { formatDay } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { confirmDialog } from "../../widgets/dialog.js";
import { countBadge, countsAnywhere } from "../../widgets/standing.js";

/** @import {Game} from "../../net/outbox.js" */
/** @import {Mode} from "../../../../types/modes.js" */

/** @type {Mode} */
export default {
  title: () => gettext("Daily deal"),
  listTitle: ({ daily }) => interpolate(gettext("Daily, %(date)s"), { date: formatDay(daily ?? "") }),
  filterLabel: gettext("Daily deals"),
  badges: ({ contests }) => [countBadge(contests.daily)],
  reviewWarnings,
  confirmCoach,
  prepareResult,
  // Its seed would show a friend the cards before their ranked attempt.
  dealAddress: ({ daily }) => `${location.origin}/daily/${daily}`,
  connectBar: async (screen) => new (await import("./bar-control.js")).DailyControl(screen),
  attach: (handle) => handle.attachFrom(import("./table.js")),
};

/** @type {NonNullable<Mode["reviewWarnings"]>} */
function reviewWarnings(game) {
  if (!isAtStake(game)) return {};
  return {
    askCoach: gettext("It marks your ranked attempt as assisted, which ranks it below all the others."),
    askCoachWhenStuck: gettext(
      "That is free. But if you play on afterwards, your ranked attempt is marked as assisted, which ranks it below all the others.",
    ),
  };
}

/** @type {NonNullable<Mode["prepareResult"]>} */
function prepareResult({ game, access }) {
  if (access !== "own" || game.status === "playing") return undefined;
  const prepared = import("./share-result.js").then(({ prepareShare }) => prepareShare(game));
  return async () => (await prepared)();
}

/** Whether help would still change a result on the board, or in a club. */
const isAtStake = (/** @type {Game} */ game) => !game.late && countsAnywhere(game);

/** @param {{game: Game}} session */
function confirmCoach({ game }) {
  if (!isAtStake(game) || game.assisted) return true;
  return confirmDialog({
    title: gettext("Use the coach?"),
    text: gettext(
      "This is your ranked attempt. Once the coach has helped, your result ranks below all the others.",
    ),
    confirm: gettext("Use the coach"),
  });
}
