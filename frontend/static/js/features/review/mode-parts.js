/** What the review warns of and offers next. The game's mode may change both. */

import { el } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { loadMode, MODES } from "../../modes/registry.js";
import { openChallenge } from "../../sharing/share-dialogs.js";
import { actionButton, linkButton } from "../../widgets/buttons.js";
import { startGame } from "../../widgets/start-game.js";

/** @import {Link, Mode, ReviewWarnings} from "../../../../types/modes.js" */
/** @import {Game} from "../../net/outbox.js" */
/** @typedef {keyof Game["may"]} Access */

/** @type {(game: Game, access: Access, mode: Mode) => ReviewWarnings} */
export const warningsFor = (game, access, mode) => ({
  askCoach: gettext("It marks this game as assisted, so a win will set no record."),
  askCoachWhenStuck: gettext(
    "That is free. But if you play on afterwards, the game is marked as assisted, so a win will set no record.",
  ),
  winningLine:
    access === "own"
      ? gettext("If you watch the winning line, a retry sets no record.")
      : gettext("If you watch the winning line, your own games on this deal count as assisted."),
  ...mode.reviewWarnings?.(game, access),
});

/** @type {(game: Game, access: Access, mode: Mode) => (HTMLElement | false)[]} */
export function nextActions(game, access, mode) {
  if (game.status === "playing")
    return [linkButton(gettext("Back to the table"), `/games/${game.id}`, { symbol: "cards" })];
  const may = game.may[access];
  // The page offers a watcher no Retry, even though the API allows it.
  const canRetry = access !== "watch" && may.includes("retry");
  return [
    ...(mode.reviewLinks?.(game) ?? []).map(buttonFor),
    canRetry && actionButton(gettext("Retry"), () => startGame({ retry: game.id }), { symbol: "retry" }),
    may.includes("challenge") &&
      actionButton(gettext("Challenge"), () => openChallenge(game), { symbol: "link" }),
  ];
}

/** @type {(game: Game) => Promise<HTMLElement[]>} The review is whole without these, so a failure leaves them out. */
export async function analysisActions(game) {
  const asked = MODES.filter(({ afterAnalysis }) => afterAnalysis).map((registration) =>
    loadMode(registration)
      .then((mode) => mode.analysisLinks?.(game) ?? [])
      .catch(() => []),
  );
  return (await Promise.all(asked))
    .flat()
    .map((each) => ("note" in each ? el("p", { class: "muted" }, each.note) : buttonFor(each)));
}

/** @type {(link: Link) => HTMLElement} */
const buttonFor = ({ label, href, icon }) => linkButton(label, href, { symbol: icon });
