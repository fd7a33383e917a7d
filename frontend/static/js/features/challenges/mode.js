// What a challenge adds to the panel of a finished or stuck game: who is ahead, and the way to everyone's results.

import { el, fill } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { nameQuestion } from "../../player/nickname-dialog.js";
import { resignAction } from "../../table/panels/resign-dialog.js";
import { openDialog } from "../../widgets/dialog.js";
import { comparison, verdictText } from "./comparison.js";
import { followRivals } from "./rivals.js";

/** @import {RivalList} from "./rivals.js" */

/** @type {import("../../../../types/modes.js").Mode} */
export default {
  attach({ session, signal, onOutcome, onPanel, redrawPanel }) {
    /** @type {RivalList["challenges"]} */
    let challenges = [];
    const [verdict, results] = [el("p", { class: "panel-news" }), el("div", { class: "stack" })];

    /** @param {RivalList} rivals */
    function show(rivals) {
      const changesButtons = rivals.challenges.length !== challenges.length;
      challenges = rivals.challenges;
      fill(verdict, challenges.length > 0 && verdictText(challenges[0].verdict));
      fill(results, challenges.map(comparison));
      if (changesButtons) redrawPanel();
    }
    const read = followRivals(session.game.id, show, signal);
    let following = false;
    const compare = () => openDialog({ title: gettext("Challenge"), body: [results, nameQuestion()] });

    onOutcome(({ kind }) => {
      if (kind !== "stuck" || !challenges.length || session.game.competing) return null;
      const text = gettext("Your result in the challenge is then final. You can review the game afterwards.");
      return { newDeal: resignAction(session, text) };
    });
    onPanel(({ kind, body, addAction }) => {
      const { game } = session;
      if (kind === "stuck" ? game.race : !session.may("challenge")) return;
      if (!following) read().catch(() => {}); // the panel is still useful without the results
      following = true;
      if (!challenges.length) return;
      body.append(verdict);
      const accepted = challenges[0].results.some(({ you, challenger }) => you && !challenger);
      const primary = accepted && !game.daily && !game.race;
      if (kind === "end")
        addAction({ label: gettext("Compare results"), icon: "people", run: compare, primary });
    });
  },
};
