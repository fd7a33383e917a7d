// Giving up a contest from the stuck panel. It is final, and its button stands beside Undo, so it asks first.

import { gettext } from "../lib/i18n.js";
import { confirmDialog } from "../widgets/dialog.js";

/**
 * @param {import("./game-session.js").Sitting} sitting
 * @param {string} text what resigning means here
 * @returns {Promise<boolean>} whether the player did
 */
export async function resignFor(sitting, text) {
  const sure = await confirmDialog({ title: gettext("Resign this game?"), text, confirm: gettext("Resign") });
  if (sure) await sitting.resign();
  return sure;
}
