// What the daily deal adds to the table.

import { confirmDialog } from "../ui/dialog.js";
import { gettext } from "../ui/text.js";

/** @param {import("../table/modes.js").Handle} table */
export function attach({ sitting, beforeCoach }) {
  beforeCoach(() => {
    if (!sitting.game.competing || sitting.game.assisted) return true;
    return confirmDialog({
      title: gettext("Use the coach?"),
      text: gettext("Coached results rank below all the others on today's board."),
      confirm: gettext("Use the coach"),
    });
  });
}
