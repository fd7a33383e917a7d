// What a finished game offers to friends, and how those who took up the challenge did.

import { comparison } from "../challenge/comparison.js";
import { api } from "../net/api.js";
import { actionButton } from "../ui/actions.js";
import { el, fill, loadStyles } from "../ui/dom.js";
import { openChallenge } from "../ui/share.js";
import { gettext } from "../ui/text.js";

/** @type {{id: string, rivals: HTMLElement} | null} Kept, so that drawing the panel again costs no request. */
let shown = null;

/**
 * @param {HTMLElement} element
 * @param {import("../net/outbox.js").Game} game
 */
export function addTo(element, game) {
  if (game.competing) return;
  if (shown?.id !== game.id) {
    shown = { id: game.id, rivals: el("div", { hidden: true }) };
    showRivals();
  }
  const challenge = () => openChallenge(game).then(showRivals);
  element.append(shown.rivals, actionButton(gettext("Challenge a friend"), challenge, { symbol: "link" }));
}

async function showRivals() {
  if (!shown) return;
  const { id, rivals } = shown;
  const answer = await api("GET", `/games/${id}/rivals`).catch(() => null); // the panel is whole without them
  if (!answer || answer.results.length < 2) return;
  await loadStyles("scores.css");
  fill(rivals, comparison(answer.results));
  rivals.hidden = false;
}

// Back from the chat where a friend said how they did.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && shown?.rivals.isConnected) showRivals();
});
