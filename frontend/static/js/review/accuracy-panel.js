/** For the statistics: accuracy over time, and the commonest kind of mistake. Its page links accuracy-panel.css and widgets/home-chart.css. */

import { el } from "../lib/dom.js";
import { formatMoment, formatPercent } from "../lib/format.js";
import { gettext, interpolate, ngettext } from "../lib/i18n.js";
import { linkButton } from "../widgets/buttons.js";
import { figures } from "../widgets/figures.js";
import { chartMarker, lineChart } from "../widgets/line-chart.js";

/** @typedef {import("../../../types/api").components["schemas"]["Accuracy"]} Accuracy */
/** @typedef {Accuracy["games"]} Games */

/** One game says little, so the line is the average of this many. */
const AVERAGED = 5;

const percent = (/** @type {number} */ accuracy) => formatPercent(accuracy / 100);
const average = (/** @type {Games} */ games) =>
  games.reduce((sum, game) => sum + game.accuracy, 0) / games.length;

/** @param {Accuracy} accuracy */
export function accuracyPanel({ games, commonest_mistake }) {
  const about = gettext(
    "Accuracy is how close your moves came to the coach’s best, whatever your luck. A game counts once you have reviewed it, if you played it to the end without the coach.",
  );
  const content = games.length
    ? [
        figures([
          [gettext("Average accuracy"), percent(average(games))],
          [gettext("Latest game"), percent(games[games.length - 1].accuracy)],
          [gettext("Games reviewed"), games.length],
        ]),
        games.length > 1 && chart(games),
        commonest_mistake && mistake(commonest_mistake),
        el("p", { class: "muted" }, about),
      ]
    : [
        el(
          "p",
          null,
          gettext("Review a finished game, and your accuracy and your commonest mistake will show here."),
        ),
        el("p", { class: "muted" }, about),
        el(
          "div",
          { class: "row" },
          linkButton(gettext("Choose a game to review"), "/games", { symbol: "review" }),
        ),
      ];
  return el("section", { class: "accuracy-panel panel stack" }, el("h2", null, gettext("Accuracy")), content);
}

/** @param {NonNullable<Accuracy["commonest_mistake"]>} commonest */
function mistake({ name, count, tip }) {
  const times = interpolate(ngettext("%(count)s time", "%(count)s times", count), { count });
  return el(
    "div",
    { class: "commonest-mistake" },
    el("h3", { class: "eyebrow" }, gettext("Your commonest mistake")),
    el("p", null, el("strong", null, name), " ", el("span", { class: "badge" }, times)),
    el("p", null, tip),
  );
}

/** @param {Games} games oldest first */
function chart(games) {
  // Accuracies are mostly high, so the scale starts just under the lowest.
  const floor = Math.min(80, 20 * Math.floor(Math.min(...games.map((game) => game.accuracy)) / 20));
  /** @type {(accuracy: number, place: number) => import("../widgets/line-chart.js").Spot} */
  const spot = (accuracy, place) => ({
    x: place / (games.length - 1),
    y: (accuracy - floor) / (100 - floor),
  });
  const trend = games.map((_, n) => spot(average(games.slice(Math.max(0, n + 1 - AVERAGED), n + 1)), n));
  const dots = games.map(({ accuracy, won }, n) => chartMarker(spot(accuracy, n), won ? "dot won" : "dot"));
  const scale = [100, (100 + floor) / 2, floor].map((tick) => el("span", null, percent(tick)));
  const ends = [games[0], games[games.length - 1]].map(({ played_at }) =>
    el("span", null, formatMoment(played_at, { dateStyle: "medium" })),
  );
  /** @type {(className: string, words: string) => HTMLElement} */
  const key = (className, words) => el("span", null, el("span", { class: className }), words);
  return el(
    "figure",
    { class: "home-chart" },
    el("figcaption", null, gettext("Accuracy over time")),
    el(
      "div",
      { class: "accuracy-chart", "aria-hidden": true },
      el("div", { class: "chart-scale" }, scale),
      el("div", { class: "accuracy-plot" }, lineChart([{ spots: trend, className: "trend" }]), dots),
      el("div", { class: "chart-axis" }, ends),
      el(
        "div",
        { class: "accuracy-key" },
        key("dot won", gettext("Won")),
        key("dot", gettext("Not won")),
        key("trend", interpolate(gettext("Average of the last %(count)s"), { count: AVERAGED })),
      ),
    ),
    el("details", null, el("summary", null, gettext("Show the games")), gameTable(games)),
  );
}

/** @param {Games} games */
function gameTable(games) {
  const rows = games.map(({ game, played_at, draw, accuracy, won }) =>
    el(
      "tr",
      null,
      el("th", { scope: "row" }, el("a", { href: `/games/${game}/review` }, formatMoment(played_at))),
      [draw, won ? gettext("Won") : gettext("Not won"), percent(accuracy)].map((cell) =>
        el("td", null, cell),
      ),
    ),
  );
  const names = [gettext("Game"), gettext("Draw"), gettext("Result"), gettext("Accuracy")];
  const head = el(
    "tr",
    null,
    names.map((name) => el("th", { scope: "col" }, name)),
  );
  return el("table", { class: "data-table" }, el("thead", null, head), el("tbody", null, rows.reverse()));
}
