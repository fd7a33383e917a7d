/** The way into the puzzles: the player's rating, their own mistakes, and the themes. */

import { byId, el } from "../../lib/dom.js";
import { formatMoment } from "../../lib/format.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { pgettext } from "../../lib/pgettext.js";
import { api } from "../../net/api.js";
import { addressOf, startPuzzles } from "../../practice/next-puzzle.js";
import { actionButton, linkButton } from "../../widgets/buttons.js";
import { figures, meter } from "../../widgets/figures.js";
import { showScreen } from "../../widgets/screen-states.js";
import { trendChart } from "../../widgets/trend-chart.js";

/** @typedef {import("../../../../types/api").components["schemas"]["PuzzleProgress"]} Progress */

const SCALE_STEP = 50;

/** @type {(title: string, ...content: Parameters<typeof el>[2][]) => HTMLElement} */
const panel = (title, ...content) =>
  el("section", { class: "panel stack" }, el("h2", null, title), ...content);

showScreen(byId("screen"), async () => {
  /** @type {Progress} */
  const progress = await api("GET", "/puzzles");
  const left = [ratingPanel(progress), ownPanel(progress.own), historyPanel(progress.history)];
  const right = [panel(gettext("Themes"), el("ul", { class: "themes" }, progress.themes.map(themeRow)))];
  return el(
    "div",
    { class: "columns even" },
    [left, right].map((panels) => el("div", { class: "stack" }, panels)),
  );
});

function ratingPanel(/** @type {Progress} */ { rating, answered, solved }) {
  const text = answered
    ? gettext(
        "Each puzzle is near your strength, and only your first answer is rated. One that you miss comes back in a few days.",
      )
    : gettext("There is no clock. As you solve them, your rating rises and the puzzles get harder.");
  return el(
    "section",
    { class: "panel felt stack puzzle-rating", "aria-label": gettext("Your rating") },
    answered > 0 &&
      figures([
        [gettext("Your rating"), String(rating)],
        [pgettext("how many", "Solved"), solved],
        [gettext("Tried"), answered],
      ]),
    !answered && el("h2", null, gettext("Learn to win, one move at a time")),
    el("p", { class: "muted" }, text),
    el(
      "div",
      { class: "row main-actions" },
      actionButton(gettext("Solve a puzzle"), () => startPuzzles({}), { kind: "primary", symbol: "puzzle" }),
    ),
  );
}

function ownPanel(/** @type {Progress["own"]} */ { due, later, next_at, solved }) {
  const waiting = ngettext(
    "%(count)s table where you went wrong is waiting.",
    "%(count)s tables where you went wrong are waiting.",
    due.length,
  );
  const returning = ngettext(
    "%(count)s that you missed comes back on %(day)s.",
    "%(count)s that you missed come back, starting on %(day)s.",
    later,
  );
  const sentences = [
    due.length > 0 && interpolate(waiting, { count: due.length }),
    next_at && interpolate(returning, { count: later, day: formatMoment(next_at) }),
    solved > 0 &&
      interpolate(ngettext("You have put %(count)s right.", "You have put %(count)s right.", solved), {
        count: solved,
      }),
  ];
  const about = gettext(
    "When you review a game, its clear blunders become puzzles that only you can see. Each comes back until you solve it.",
  );
  return panel(
    gettext("Your own mistakes"),
    sentences.some(Boolean) && el("p", null, sentences.filter(Boolean).join(" ")),
    el("p", { class: "muted" }, about),
    el(
      "div",
      { class: "row" },
      due.length
        ? linkButton(gettext("Put a mistake right"), addressOf(due[0]), { symbol: "retry" })
        : linkButton(gettext("Choose a game to review"), "/games", { symbol: "review" }),
    ),
  );
}

function historyPanel(/** @type {Progress["history"]} */ history) {
  if (history.length < 2) return null;
  const [won, lost] = [gettext("Solved"), gettext("Missed")];
  const results = history.map(({ puzzle, answered_at, solved, rating }) => ({
    at: answered_at,
    href: addressOf({ id: puzzle }),
    value: rating,
    trend: rating,
    won: solved,
    cells: [solved ? won : lost, rating],
  }));
  const steps = history.map(({ rating }) => rating / SCALE_STEP);
  const [low, high] = [Math.floor(Math.min(...steps)), Math.floor(Math.max(...steps)) + 1];
  const chart = trendChart(
    results,
    { low: low * SCALE_STEP, high: high * SCALE_STEP, format: String },
    {
      title: gettext("Your rating over time"),
      won,
      lost,
      show: gettext("Show the puzzles"),
      columns: [gettext("Puzzle"), gettext("Result"), gettext("Rating")],
    },
  );
  return el("section", { class: "panel" }, chart);
}

function themeRow(/** @type {Progress["themes"][0]} */ { theme, name, about, answered, solved, standing }) {
  const badge = standing && { strong: gettext("Strong"), weak: gettext("Needs work") }[standing];
  const score = interpolate(gettext("%(solved)s of %(answered)s solved"), { solved, answered });
  return el(
    "li",
    null,
    el(
      "div",
      null,
      el(
        "h3",
        { id: `theme-${theme}` },
        name,
        " ",
        badge && el("span", { class: `badge ${standing}` }, badge),
      ),
      el("p", { class: "muted" }, about),
      answered > 0 && el("div", { class: "theme-score" }, meter(solved / answered), score),
    ),
    actionButton(gettext("Practise"), () => startPuzzles({ theme }), { about: `theme-${theme}` }),
  );
}
