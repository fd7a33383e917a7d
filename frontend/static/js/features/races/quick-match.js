/** Quick match: asking for one, and the few seconds' wait. */

import { el, fill } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { actionButton, linkButton } from "../../widgets/buttons.js";
import { fan } from "../../widgets/card-picture.js";
import { nickname } from "../../widgets/score-table.js";
import { requestDeal } from "../../widgets/start-game.js";
import { prefetchTable } from "./create.js";

/** @import {Race} from "./feed.js" */

/** @type {(kind: string) => Promise<string>} The address of the race's page. */
export const askForMatch = async (kind) =>
  `/races/${(await requestDeal("/races/quick", { kind, live: true })).id}`;

/** @type {import("./race-page.js").View} */
export function quickWait(_feed, { id, kind }) {
  const [title, text] = [el("h2"), el("p", { class: "muted" })];
  const names = el("ul", { class: "legend" });
  let leaving = false;

  async function leave() {
    leaving = true;
    try {
      await api("POST", `/races/${id}/leave`);
      location.replace("/races");
    } catch (error) {
      leaving = false;
      throw error;
    }
  }
  const cancel = actionButton(gettext("Cancel"), leave);
  const again = actionButton(gettext("Quick match"), async () => location.replace(await askForMatch(kind)), {
    kind: "primary",
    symbol: "people",
  });
  const unseated = el("div", { class: "row" }, again, linkButton(gettext("Together"), "/races"));
  const words = el("div", { class: "stack", role: "status" }, title, text);
  const panel = el(
    "section",
    { class: "quick-wait countdown panel felt stack" },
    fan(["back", "back", "back"]),
    words,
    names,
    cancel,
    unseated,
  );
  prefetchTable().catch(() => {}); // it only saves time

  /** @param {Race} race */
  function update({ seats }) {
    if (leaving) return;
    const seated = seats.some((seat) => seat.you);
    const rivals = seats.filter((seat) => seated && !seat.you);
    const [heading, line] = wordsFor(seated, rivals.length > 0);
    if (title.textContent !== heading) [title.textContent, text.textContent] = [heading, line];
    fill(
      names,
      rivals.map((seat) => el("li", { class: `seat-${seats.indexOf(seat) + 1}` }, nickname(seat.name))),
    );
    [names.hidden, cancel.hidden, unseated.hidden] = [!rivals.length, !seated, seated];
    panel.classList.toggle("loading", seated);
  }
  return { parts: [panel], update };
}

/** @type {(seated: boolean, hasCompany: boolean) => [heading: string, line: string]} */
function wordsFor(seated, hasCompany) {
  if (!seated) return [gettext("You have no seat here"), gettext("A new quick match takes a few seconds.")];
  return hasCompany
    ? [gettext("You have company"), gettext("The race starts in a moment. Others may still join.")]
    : [gettext("Finding an opponent…"), gettext("If nobody comes in a few seconds, you play the computer.")];
}
