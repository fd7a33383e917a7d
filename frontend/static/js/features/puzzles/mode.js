/** Leads from a game's review to the puzzles that were made from its blunders. */

import { ngettext } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { addressOf } from "./next.js";

/** @type {import("../../../../types/modes.js").Mode} */
export default {
  async analysisLinks(game) {
    /** @type {import("../../../../types/api").components["schemas"]["PuzzleProgress"]} */
    const { own } = await api("GET", "/puzzles");
    const due = own.due.filter((puzzle) => puzzle.game === game.id);
    const label = ngettext("Solve your blunder as a puzzle", "Solve your blunders as puzzles", due.length);
    return due.slice(0, 1).map((puzzle) => ({ label, icon: "puzzle", href: addressOf(puzzle) }));
  },
};
