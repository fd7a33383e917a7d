/** A club's standings for one month, with the points rule, and its past champions. */

import { addDays, monthOf } from "../../lib/days.js";
import { today } from "../../lib/device-clock.js";
import { el, icon } from "../../lib/dom.js";
import { formatMonth } from "../../lib/format.js";
import { gettext } from "../../lib/i18n.js";
import { pgettext } from "../../lib/pgettext.js";
import { nickname } from "../../widgets/score-table.js";
import { copyButton, shortTable, steppedHeading } from "./panel-parts.js";
import { formatPoints, monthAsText } from "./words.js";

/** @import {Page} from "./words.js" */
/** @typedef {import("../../lib/dom.js").Child} Child */

/** @type {(month: string, step: number) => string} The last date of a nearby month, or today if that is sooner. */
function lastDay(month, step) {
  const following = monthOf(addDays(`${month}-15`, 30 * (step + 1)));
  return [addDays(`${following}-01`, -1), today()].sort()[0];
}

/** @type {(page: Page, goTo: (date: string) => unknown) => Child[]} */
export function monthPanel(page, goTo) {
  const { month, final, averaged, results } = page.standings;
  const scores = results.map((row) => ({
    ...row,
    rank: row.played ? row.rank : undefined,
    notes: [],
    cells: [row.played, row.won, el("b", null, formatPoints(row.points))],
  }));
  const headings = [gettext("Days"), pgettext("how many", "Won"), gettext("Points")];
  const isPast = month < monthOf(today());
  return [
    steppedHeading(
      formatMonth(month),
      [gettext("Previous month"), month > page.first_month && (() => goTo(lastDay(month, -1)))],
      [gettext("Next month"), isPast && (() => goTo(lastDay(month, 1)))],
    ),
    el("p", { class: "muted" }, pointsRule(averaged)),
    isPast &&
      el(
        "p",
        { class: "muted" },
        final
          ? gettext("These are the final standings of those who are still members.")
          : gettext("The last day is still open in other time zones."),
      ),
    results.length > 0 && shortTable(gettext("The month’s standings"), headings, scores),
    results.length > 0 && el("div", { class: "row" }, copyButton(monthAsText(page))),
  ];
}

/** It must agree with games/features/clubs/points.py. */
const pointsRule = (/** @type {boolean} */ averaged) =>
  averaged
    ? gettext("This month was scored the old way, by each player’s average day.")
    : gettext(
        "Each day you get 1 point for every card home, or 100 for a win, but none if the coach helped.",
      );

/** @type {(page: Page) => Child[]} */
export function championsPanel({ champions }) {
  const rows = champions.map(({ month, name, points }) =>
    el(
      "li",
      null,
      icon("trophy"),
      el(
        "div",
        null,
        name ? nickname(name) : gettext("A former member"),
        el("small", null, formatMonth(month)),
      ),
      el("b", null, formatPoints(points)),
    ),
  );
  return rows.length ? [el("h2", null, gettext("Champions")), el("ul", { class: "entries" }, rows)] : [];
}
