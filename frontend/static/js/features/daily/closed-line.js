/** The winning line of a deal whose board has closed. */

import { layOut } from "../../game/rules.js";
import { addDays } from "../../lib/days.js";
import { today } from "../../lib/device-clock.js";
import { el } from "../../lib/dom.js";
import { formatDay } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { openReplay } from "../../replay/replay-dialog.js";
import { actionButton } from "../../widgets/buttons.js";
import { entry } from "../../widgets/list-entry.js";

/** @type {(date: string) => HTMLElement} The line is fetched only when asked for, since it may need a search. */
export function closedLinePanel(date) {
  const day = formatDay(date, { dateStyle: "long" });
  const wasYesterday = addDays(date, 1) === today();
  async function watch() {
    const { par, draw } = await api("GET", `/daily/${date}`);
    if (!par) throw new Error(gettext("The solver is busy, so par is not ready yet."));
    openReplay(interpolate(gettext("Par for %(date)s"), { date: day }), layOut(par.deck, draw), par.moves);
  }
  const row = entry(
    "flag",
    wasYesterday ? gettext("Yesterday’s deal") : interpolate(gettext("The deal of %(date)s"), { date: day }),
    gettext("A deal’s shortest known win is shown once its day has ended all over the world."),
    (about) => actionButton(gettext("Watch"), watch, { about }),
  );
  return el(
    "section",
    { id: "closed-line", class: "panel stack" },
    el("h2", null, gettext("Winning line")),
    el("ul", { class: "entries" }, row),
  );
}
