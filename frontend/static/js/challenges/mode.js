// What a finished or stuck game shows of its challenges, and the offer to make one.

import { el, fill, loadStyles } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { openChallenge } from "../links/share-dialogs.js";
import { resignFor } from "../table/resign-dialog.js";
import { actionButton } from "../widgets/buttons.js";
import { comparison } from "./comparison.js";
import { followRivals } from "./rivals.js";

/** @import {Sitting} from "../table/game-session.js" */

/** @type {WeakMap<AbortSignal, ReturnType<typeof follow>>} So that drawing the panel again costs no request. */
const followed = new WeakMap();

/**
 * @param {HTMLElement} element
 * @param {Sitting} sitting
 * @param {AbortSignal} signal aborts on leaving the game
 */
export function addTo(element, sitting, signal) {
  const { game } = sitting;
  if (game.competing || signal.aborted || !element.isConnected) return; // or the panel has been drawn again
  const { results, finish, read } = followed.get(signal) ?? follow(sitting, signal);
  followed.set(signal, { results, finish, read });
  if (game.status === "playing") return element.append(finish, results);
  const challenge = () => openChallenge(game, read);
  element.append(results, actionButton(gettext("Challenge a friend"), challenge, { symbol: "link" }));
}

/** @type {(sitting: Sitting, signal: AbortSignal) => {results: HTMLElement, finish: HTMLElement, read: () => void}} */
function follow(sitting, signal) {
  const results = el("div", { class: "stack", hidden: true });
  const text = gettext("Your result in the challenge is then final. You can review the game afterwards.");
  const finish = actionButton(gettext("Resign and finish the challenge"), () => resignFor(sitting, text), {
    symbol: "flag",
  });
  finish.hidden = true;
  /** @param {import("./rivals.js").RivalList} rivals */
  async function show({ challenges }) {
    if (challenges.length) await loadStyles("widgets/score-table.css");
    fill(results, challenges.map(comparison));
    results.hidden = finish.hidden = !challenges.length;
  }
  const readOrFail = followRivals(sitting.game.id, show, signal);
  const read = () => readOrFail().catch(() => {}); // the panel is whole without them
  read();
  return { results, finish, read };
}
