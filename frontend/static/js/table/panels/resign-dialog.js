// Confirms a resignation from the stuck panel. It asks first, because resigning is final and its button is beside Undo.

import { gettext } from "../../lib/i18n.js";
import { confirmDialog } from "../../widgets/dialog.js";

/**
 * @param {import("../session/game-session.js").GameSession} session
 * @param {string} text what resigning means here
 * @returns {Promise<boolean>} whether the player resigned
 */
export async function confirmResign(session, text) {
  const sure = await confirmDialog({ title: gettext("Resign this game?"), text, confirm: gettext("Resign") });
  if (sure) await session.resign();
  return sure;
}
