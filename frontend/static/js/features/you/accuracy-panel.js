/** For the statistics: accuracy over time. */

import { el } from "../../lib/dom.js";
import { formatPercent } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { figures } from "../../widgets/figures.js";
import { trendChart } from "../../widgets/trend-chart.js";

/** @typedef {import("../../../../types/api").components["schemas"]["Accuracy"]} Accuracy */
/** @typedef {Accuracy["games"]} Games */

/** One game says little, so the line is the average of this many. */
const AVERAGED = 5;

const percent = (/** @type {number} */ accuracy) => formatPercent(accuracy / 100);
const average = (/** @type {Games} */ games) =>
  games.reduce((sum, game) => sum + game.accuracy, 0) / games.length;

/** @param {Accuracy} accuracy */
export function accuracyPanel({ games }) {
  const about = gettext(
    "Accuracy is how close your moves came to the coach’s best, whatever your luck. A game counts if you played it to the end unassisted, and it had a few choices that mattered.",
  );
  const content = games.length
    ? [
        figures([
          [gettext("Average accuracy"), percent(average(games))],
          [gettext("Latest game"), percent(games[games.length - 1].accuracy)],
          [gettext("Games analysed"), games.length],
        ]),
        games.length > 1 && chart(games),
        el("p", { class: "muted" }, about),
      ]
    : el("p", { class: "muted" }, about);
  return el("section", { class: "accuracy-panel panel stack" }, el("h3", null, gettext("Accuracy")), content);
}

/** @param {Games} games oldest first */
function chart(games) {
  // Accuracies are mostly high, so the scale starts just under the lowest.
  const floor = Math.min(80, 20 * Math.floor(Math.min(...games.map((game) => game.accuracy)) / 20));
  const [wonText, lost] = [gettext("Won"), gettext("Not won")];
  const results = games.map(({ game, played_at, draw, accuracy, won }, n) => ({
    at: played_at,
    href: `/games/${game}/review`,
    value: accuracy,
    trend: average(games.slice(Math.max(0, n + 1 - AVERAGED), n + 1)),
    won,
    cells: [draw, won ? wonText : lost, percent(accuracy)],
  }));
  return trendChart(
    results,
    { low: floor, high: 100, format: percent },
    {
      title: gettext("Accuracy over time"),
      won: wonText,
      lost,
      trend: interpolate(gettext("Average of the last %(count)s"), { count: AVERAGED }),
      show: gettext("Show the games"),
      columns: [gettext("Game"), gettext("Draw"), gettext("Result"), gettext("Accuracy")],
    },
  );
}
