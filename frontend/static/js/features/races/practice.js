/** The way into a first-timer's round of Racing Demon, and the way on from it. */

import { gettext } from "../../lib/i18n.js";
import { actionButton, goTo, linkButton } from "../../widgets/buttons.js";
import { requestDeal } from "../../widgets/start-game.js";
import { askForMatch } from "./quick-match.js";

/**
 * @param {string} [lobby] the id of a match that the player is waiting for
 * @returns {Promise<string>} the address of the round's table
 */
export async function askForPractice(lobby) {
  const { id } = await requestDeal("/races/practice");
  return `/races/${id}/table${lobby ? `?lobby=${lobby}` : ""}`;
}

/** The match that this round is practice for, if any. */
export const waitingLobby = () => new URLSearchParams(location.search).get("lobby")?.match(/^\w+$/)?.[0];

export const practiceButton = (/** @type {string} */ lobby) =>
  actionButton(gettext("Learn it in a minute"), async () => location.replace(await askForPractice(lobby)), {
    symbol: "help",
  });

/** The main button once the round is over. */
export function afterPractice() {
  const [lobby, look] = [waitingLobby(), { kind: "primary", symbol: "people" }];
  return lobby
    ? linkButton(gettext("Back to your match"), `/races/${lobby}`, look)
    : actionButton(gettext("Play a real match"), async () => goTo(await askForMatch("demon")), look);
}
