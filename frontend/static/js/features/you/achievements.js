/** For the You page: each achievement, how to earn it, and why that helps. */

import { el, icon, sprite } from "../../lib/dom.js";
import { formatMoment } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { outOf, shelfHead } from "./shelves.js";

/** @typedef {import("../../../../types/api").components["schemas"]["Achievement"]} Achievement */

/** @param {Achievement[]} all */
export function achievementsPanel(all) {
  return el(
    "section",
    { class: "panel stack", id: "achievements" },
    shelfHead(gettext("Achievements"), outOf(all.filter(({ game }) => game).length, all.length)),
    el(
      "p",
      { class: "muted" },
      gettext("Earn each in a game that you win without the coach, with classic rules and a shuffled deck."),
    ),
    el("ul", { class: "achievements" }, all.map(entry)),
  );
}

/** @param {Achievement} achievement */
function entry({ id, name, how, why, earned_at }) {
  const date = earned_at && formatMoment(earned_at, { dateStyle: "medium" });
  return el(
    "li",
    { class: date && "earned" },
    el("span", { class: "medal" }, sprite(`achievements.svg#${id}`, "icon")),
    el(
      "div",
      null,
      el("h3", null, name),
      el("p", null, how),
      el("p", { class: "muted" }, why),
      date &&
        el("p", { class: "earned-on" }, icon("check"), interpolate(gettext("Earned %(date)s"), { date })),
    ),
  );
}
