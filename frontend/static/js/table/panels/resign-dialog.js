// Resign, on the stuck panel of a contest. It asks first, because resigning is final.

import { gettext } from "../../lib/i18n.js";
import { confirmDialog } from "../../widgets/dialog.js";

/**
 * @param {import("../session/game-session.js").GameSession} session
 * @param {string} text what resigning means here
 * @returns {import("../../../../types/modes.js").PanelAction | null} null for a viewer who may not resign
 */
export function resignAction(session, text) {
  const label = gettext("Resign");
  async function run() {
    if (await confirmDialog({ title: gettext("Resign this game?"), text, confirm: label }))
      await session.resign();
  }
  return session.may("resign") ? { label, icon: "flag", run } : null;
}
