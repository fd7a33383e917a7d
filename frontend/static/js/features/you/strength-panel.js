/** The player's strength and its trend. While it is on the page, it has the server rate the games that still wait. */

import { el, fill } from "../../lib/dom.js";
import { formatMoment } from "../../lib/format.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { chartMarker, lineChart } from "../../widgets/line-chart.js";
import { workThrough } from "./waiting-games.js";

/** @typedef {import("../../../../types/api").components["schemas"]["Progress"]} Progress */

const inHundred = (/** @type {number} */ share) => Math.round(100 * share);

/** @param {Progress} first */
export function strengthPanel(first) {
  const [words, trend] = [
    el("div", { class: "stack", "aria-live": "polite" }),
    el("div", { class: "strength-trend" }),
  ];
  const note = el("p", { class: "muted strength-waiting" });
  const panel = el(
    "section",
    { class: "strength panel" },
    el("div", { class: "stack" }, el("h2", { class: "eyebrow" }, gettext("Your strength")), words, note),
    trend,
  );
  /** @param {Progress} progress */
  function show(progress) {
    fill(words, sentences(progress));
    fill(trend, progress.trend.length > 1 && chart(progress));
  }
  show(first);
  // The figure changes only once, when all the games are rated, so that it does not flicker.
  const rated = first.waiting ? workThrough("/me/strength", first, note).then(show) : Promise.resolve();
  return { panel, rated };
}

/** @param {Progress} progress */
function sentences({ strength, month_ago, games_needed, waiting, coach }) {
  if (!strength) {
    const count = games_needed - waiting;
    const needed = ngettext(
      "Finish %(count)s more game to see how well you play.",
      "Finish %(count)s more games to see how well you play.",
      count,
    );
    return [
      headline(count > 0 ? interpolate(needed, { count }) : gettext("Working out how well you play.")),
      el(
        "p",
        { class: "muted" },
        gettext(
          "The coach judges your choices, so a lost game counts too. Play a new deal by the classic rules, unassisted, until you win, get stuck or resign.",
        ),
      ),
    ];
  }
  const count = inHundred(strength.win_rate);
  const now = ngettext(
    "You play well enough to win about %(count)s deal in 100.",
    "You play well enough to win about %(count)s deals in 100.",
    count,
  );
  const before = month_ago && { count: inHundred(month_ago.win_rate) };
  const range = { low: inHundred(strength.low), high: inHundred(strength.high), games: strength.games };
  return [
    headline(interpolate(now, { count })),
    el(
      "p",
      null,
      before && `${interpolate(gettext("A month ago it was %(count)s."), before)} `,
      interpolate(gettext("The coach wins %(count)s."), { count: inHundred(coach) }),
    ),
    el(
      "p",
      { class: "muted" },
      interpolate(
        gettext(
          "Judging by your choices in %(games)s recent games, your true figure is very likely between %(low)s and %(high)s.",
        ),
        range,
      ),
      " ",
      gettext("That is for random draw-3 deals. It was checked on simulated players only."),
    ),
  ];
}

const headline = (/** @type {string} */ text) => el("p", { class: "strength-headline" }, text);

/** @param {Progress} progress */
function chart({ trend, coach }) {
  const top = Math.ceil(5 * Math.max(coach, ...trend.map(({ high }) => high))) / 5;
  /** @type {(key: "win_rate" | "low" | "high") => import("../../widgets/line-chart.js").Spot[]} */
  const spots = (key) => trend.map((each, n) => ({ x: n / (trend.length - 1), y: each[key] / top }));
  const lines = lineChart([
    { spots: [...spots("high"), ...spots("low").reverse()], className: "range" },
    { spots: [0, 1].map((x) => ({ x, y: coach / top })), className: "coach" },
    { spots: spots("win_rate"), className: "trend" },
  ]);
  const [first, last] = [trend[0], trend[trend.length - 1]];
  const span = (/** @type {string | number} */ text) => el("span", null, text);
  /** @type {(className: string, text: string) => HTMLElement} */
  const key = (className, text) => el("span", null, el("span", { class: className }), text);
  const label = interpolate(
    gettext("Over your recent games, your strength went from %(first)s to %(last)s."),
    {
      first: inHundred(first.win_rate),
      last: inHundred(last.win_rate),
    },
  );
  return el(
    "div",
    { class: "trend-chart", role: "img", "aria-label": label },
    el("div", { class: "chart-scale" }, [top, top / 2, 0].map(inHundred).map(span)),
    el("div", { class: "trend-plot" }, lines, chartMarker({ x: 1, y: last.win_rate / top }, "dot won")),
    el(
      "div",
      { class: "chart-axis" },
      [first, last].map(({ at }) => span(formatMoment(at, { dateStyle: "medium" }))),
    ),
    el(
      "div",
      { class: "trend-key" },
      key("trend", gettext("Your strength")),
      key("range", gettext("Likely range")),
      key("coach", gettext("The coach")),
    ),
  );
}
