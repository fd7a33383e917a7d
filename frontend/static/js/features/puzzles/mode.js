/** Leads from a game's review to the puzzles that were made from its blunders, and says why others made none. */

import { ngettext } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { addressOf } from "../../practice/next-puzzle.js";

/** @type {import("../../../../types/modes.js").Mode} */
export default {
  async analysisLinks(game) {
    /** @type {import("../../../../types/api").components["schemas"]["GamePuzzles"]} */
    const { blunders } = await api("GET", `/games/${game.id}/puzzles`);
    const due = blunders.flatMap(({ puzzle, due }) => (puzzle && due ? [puzzle] : []));
    const label = ngettext("Solve your blunder as a puzzle", "Solve your blunders as puzzles", due.length);
    const reasons = new Set(blunders.flatMap(({ why }) => why ?? []));
    return [
      ...[...reasons].map((note) => ({ note })),
      ...due.slice(0, 1).map((id) => ({ label, icon: "puzzle", href: addressOf({ id }) })),
    ];
  },
};
