/** A bar chart of how many games ended with each number of cards home. */

import { el } from "../lib/dom.js";
import { LOCALE } from "../lib/format.js";
import { gettext, interpolate } from "../lib/i18n.js";

const BANDS = [
  [1, 9],
  [10, 19],
  [20, 29],
  [30, 39],
  [40, 51],
  [52, 52],
];
const TICKS = [1, 13, 26, 39, 52];

/**
 * @param {number[]} counts Item n counts the results with n cards home. The deal itself puts one there.
 * @param {{title: string, unit: string, yours?: number | null}} labels `unit` names what is counted, such as "Games";
 *   `yours` marks one bar.
 */
export function homeChart(counts, { title, unit, yours = null }) {
  const most = Math.max(1, ...counts);
  const bars = counts.slice(1).map((count, index) => {
    const home = index + 1;
    const tip = interpolate(gettext("%(home)s home: %(count)s"), {
      home,
      count: count.toLocaleString(LOCALE),
    });
    const bar = el("div", { class: home === yours ? "chart-bar yours" : "chart-bar", title: tip });
    bar.style.height = count ? `max(2px, ${(100 * count) / most}%)` : "0";
    return bar;
  });
  const scale = interpolate(gettext("%(unit)s, up to %(most)s"), { unit, most: most.toLocaleString(LOCALE) });
  const ticks = TICKS.map((tick) => el("span", null, tick));
  return el(
    "figure",
    { class: "home-chart" },
    el("figcaption", null, title),
    el(
      "div",
      { "aria-hidden": true },
      el("div", { class: "chart-scale" }, scale),
      el("div", { class: "chart-bars" }, bars),
      el("div", { class: "chart-axis" }, ticks),
      el("div", { class: "chart-axis-name" }, gettext("Cards home")),
    ),
    el("details", null, el("summary", null, gettext("Show the numbers")), bandTable(counts, unit)),
  );
}

/**
 * The chart as text.
 * @param {number[]} counts
 * @param {string} unit
 */
function bandTable(counts, unit) {
  const rows = BANDS.map(([from, to]) => {
    const total = counts.slice(from, to + 1).reduce((sum, count) => sum + count, 0);
    const band = from === to ? gettext("All 52") : interpolate(gettext("%(from)s to %(to)s"), { from, to });
    return el("tr", null, el("th", { scope: "row" }, band), el("td", null, total.toLocaleString(LOCALE)));
  });
  const head = [gettext("Cards home"), unit].map((name) => el("th", { scope: "col" }, name));
  return el(
    "table",
    { class: "data-table" },
    el("thead", null, el("tr", null, head)),
    el("tbody", null, rows),
  );
}
