// What challenges add to the panel of any finished or stuck game: the results, and a button to make a challenge.

import { el, fill } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { nameQuestion } from "../../player/nickname-dialog.js";
import { openChallenge } from "../../sharing/share-dialogs.js";
import { confirmResign } from "../../table/panels/resign-dialog.js";
import { actionButton } from "../../widgets/buttons.js";
import { countsAnywhere } from "../../widgets/standing.js";
import { comparison } from "./comparison.js";
import { followRivals } from "./rivals.js";

/** @import {Handle, Mode} from "../../../../types/modes.js" */

/** @type {Mode} */
export default {
  attach(handle) {
    const { session } = handle;
    /** @type {ReturnType<typeof followResults> | undefined} Made once, so that a redraw costs no request. */
    let followed;
    handle.onPanel(({ footer }) => {
      const { game } = session;
      const playing = game.status === "playing";
      if (playing ? game.state === "playing" || game.race : !session.may("challenge")) return;
      followed ??= followResults(handle);
      const { results, finish } = followed;
      if (playing) return footer.append(game.daily ? "" : finish, results); // the daily has its own Resign
      const challenge = () => openChallenge(game);
      footer.append(results, actionButton(gettext("Challenge a friend"), challenge, { symbol: "link" }));
    });
  },
};

function followResults(/** @type {Handle} */ { session, signal }) {
  const results = el("div", { class: "stack", hidden: true });
  const text = gettext("Your result in the challenge is then final. You can review the game afterwards.");
  const resign = () => confirmResign(session, text);
  const finish = actionButton(gettext("Resign and finish the challenge"), resign, { symbol: "flag" });
  finish.hidden = true;
  /** @type {HTMLElement | undefined} */
  let question;
  /** @param {import("./rivals.js").RivalList} rivals */
  function show({ challenges }) {
    const dailyAsks = session.game.daily && countsAnywhere(session.game);
    if (challenges.length && !dailyAsks) question ??= nameQuestion();
    fill(results, challenges.map(comparison), question);
    results.hidden = finish.hidden = !challenges.length;
  }
  const readOrFail = followRivals(session.game.id, show, signal);
  const read = () => readOrFail().catch(() => {}); // the panel is still useful without the results
  read();
  return { results, finish, read };
}
