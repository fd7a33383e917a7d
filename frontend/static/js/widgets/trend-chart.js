/** Results over time: a dot for each, a line through them, and the same as a table. */

import { el } from "../lib/dom.js";
import { formatMoment } from "../lib/format.js";
import { chartMarker, lineChart } from "./line-chart.js";

/**
 * @typedef {object} Result
 * @property {string} at
 * @property {string} href
 * @property {number} value the height of its dot
 * @property {number} trend the height of the line
 * @property {boolean} won its dot is filled
 * @property {(string | number)[]} cells its row of the table, after the time
 */

/**
 * @param {Result[]} results two or more, oldest first
 * @param {{low: number, high: number, format: (value: number) => string}} scale
 * @param {{title: string, won: string, lost: string, trend?: string, show: string, columns: string[]}} words
 */
export function trendChart(results, { low, high, format }, words) {
  /** @type {(value: number, place: number) => import("./line-chart.js").Spot} */
  const spot = (value, place) => ({ x: place / (results.length - 1), y: (value - low) / (high - low) });
  const line = lineChart([{ spots: results.map(({ trend }, n) => spot(trend, n)), className: "trend" }]);
  const dots = results.map(({ value, won }, n) => chartMarker(spot(value, n), won ? "dot won" : "dot"));
  const ticks = [high, (high + low) / 2, low].map((tick) => el("span", null, format(tick)));
  const ends = [results[0], results[results.length - 1]].map(({ at }) =>
    el("span", null, formatMoment(at, { dateStyle: "medium" })),
  );
  /** @type {(className: string, text?: string) => HTMLElement | false} */
  const key = (className, text) => !!text && el("span", null, el("span", { class: className }), text);
  const keys = [key("dot won", words.won), key("dot", words.lost), key("trend", words.trend)];
  return el(
    "figure",
    { class: "home-chart" },
    el("figcaption", null, words.title),
    el(
      "div",
      { class: "trend-chart", "aria-hidden": true },
      el("div", { class: "chart-scale" }, ticks),
      el("div", { class: "trend-plot" }, line, dots),
      el("div", { class: "chart-axis" }, ends),
      el("div", { class: "trend-key" }, keys),
    ),
    el("details", null, el("summary", null, words.show), resultTable(results, words.columns)),
  );
}

/** @type {(results: Result[], columns: string[]) => HTMLElement} */
function resultTable(results, columns) {
  const rows = results.map(({ at, href, cells }) =>
    el(
      "tr",
      null,
      el("th", { scope: "row" }, el("a", { href }, formatMoment(at))),
      cells.map((cell) => el("td", null, cell)),
    ),
  );
  const head = columns.map((name) => el("th", { scope: "col" }, name));
  return el(
    "table",
    { class: "data-table trend-table" },
    el("thead", null, el("tr", null, head)),
    el("tbody", null, rows.reverse()),
  );
}
