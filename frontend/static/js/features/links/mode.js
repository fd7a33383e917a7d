// Offers the recovery link once, on the panel of the first win after which the player has something to lose.

import { today } from "../../lib/device-clock.js";
import { el, icon } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { preferences, setPreferences } from "../../player/preferences.js";

/** @typedef {import("../../../../types/api").components["schemas"]} Schemas */

/** Its name among the prompts already shown, which the server keeps for all of a player's devices. */
const OFFERED = "recovery";
const ENOUGH_WINS = 3;
const ENOUGH_DAYS = 2;

/** @type {import("../../../../types/modes.js").Mode} */
export default {
  async attach({ signal, onPanel, redrawPanel }) {
    if (preferences.taught.includes(OFFERED)) return;
    const dialogs = await offerIfDue().catch(() => null); // after a failure, the next win asks again
    if (!dialogs || signal.aborted) return;
    onPanel(({ body, addAction }) => {
      const text = gettext("Your progress is tied to this browser. A recovery link keeps it safe.");
      body.append(el("p", { class: "recovery-offer" }, icon("lock"), text));
      addAction({ label: gettext("Save my progress"), icon: "lock", run: dialogs.offerRecovery });
      if (!preferences.taught.includes(OFFERED)) setPreferences({ taught: [...preferences.taught, OFFERED] });
    });
    redrawPanel();
  },
};

async function offerIfDue() {
  /** @type {Schemas["Me"]} */
  const me = await api("GET", `/me?today=${today()}`);
  const wins = [me.stats, ...Object.values(me.stats.by_rules)].reduce((sum, { won }) => sum + won, 0);
  if (me.preferences.taught.includes(OFFERED)) return null;
  if (wins < ENOUGH_WINS && me.streak.current < ENOUGH_DAYS) return null;
  /** @type {[Schemas["LinkList"], Schemas["DeviceList"]]} */
  const [links, devices] = await Promise.all([api("GET", "/links"), api("GET", "/me/devices")]);
  const isSafe = devices.results.length > 1 || links.results.some(({ kind }) => kind === "player");
  return isSafe ? null : import("../../sharing/share-dialogs.js");
}
