/** For the You page: the stars of each level, and the trophies of each month. */

import { monthOf } from "../../lib/days.js";
import { today } from "../../lib/device-clock.js";
import { el } from "../../lib/dom.js";
import { formatMonth } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { linkButton } from "../../widgets/buttons.js";
import { MOST_STARS, stars } from "../../widgets/stars.js";
import { cup, trophyName, trophyProgress } from "../daily/trophy.js";

/** @typedef {import("../../../../types/api").components["schemas"]["Trophy"]} Trophy */

export const starsTotal = (/** @type {number[]} */ counts) => counts.reduce((sum, count) => sum + count, 0);

/** @type {(title: string, aside: string) => HTMLElement} */
export const shelfHead = (title, aside) =>
  el("div", { class: "row spread" }, el("h2", null, title), el("span", { class: "badge" }, aside));

/** @type {(count: number, all: number) => string} */
export const outOf = (count, all) => interpolate(gettext("%(count)s of %(all)s"), { count, all });

/** @param {number[]} counts */
export function starsPanel(counts) {
  const levels = counts.map((count, index) =>
    el("li", null, stars(count), interpolate(gettext("Level %(number)s"), { number: index + 1 })),
  );
  return el(
    "section",
    { class: "shelf panel" },
    shelfHead(gettext("Stars"), outOf(starsTotal(counts), MOST_STARS * counts.length)),
    el("ol", { class: "star-shelf" }, levels),
    linkButton(gettext("Choose a level"), "/levels", { symbol: "levels" }),
  );
}

/** @param {Trophy[]} months */
export function trophiesPanel(months) {
  const current = months.find(({ month }) => month === monthOf(today())) ?? months[0];
  const earned = months.flatMap(({ month, metal }) => {
    if (!metal) return [];
    const words = el("span", null, el("strong", null, trophyName(metal)), " ", formatMonth(month));
    return el("li", null, cup(metal), words);
  });
  return el(
    "section",
    { class: "shelf panel" },
    shelfHead(gettext("Trophies"), formatMonth(current.month)),
    el(
      "div",
      { class: "stack" },
      trophyProgress(current),
      earned.length
        ? el("ul", { class: "trophy-shelf" }, earned)
        : el("p", { class: "muted" }, gettext("Each daily deal that you win fills a day of its month.")),
    ),
    linkButton(gettext("Open the calendar"), "/daily#calendar", { symbol: "calendar" }),
  );
}
