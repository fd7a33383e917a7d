// Giving up a contest from the stuck panel. It is final, and its button stands beside Undo, so it asks first.

import { confirmDialog } from "../ui/dialog.js";
import { gettext } from "../ui/text.js";

/**
 * @param {import("../table/sitting.js").Sitting} sitting
 * @param {string} text what resigning means here
 * @returns {Promise<boolean>} whether the player did
 */
export async function resignFor(sitting, text) {
  const sure = await confirmDialog({ title: gettext("Resign this game?"), text, confirm: gettext("Resign") });
  if (sure) await sitting.resign();
  return sure;
}
