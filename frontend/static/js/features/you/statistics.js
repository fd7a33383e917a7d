/** Statistics: for each rule set: overall, by draw, with the coach, and in the casino's old terms. */

import { ruleSet } from "../../lib/boot.js";
import { el, fill, icon } from "../../lib/dom.js";
import { formatClock, formatPercent, LOCALE } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { pgettext } from "../../lib/pgettext.js";
import { preferences } from "../../player/preferences.js";
import { figures } from "../../widgets/figures.js";
import { homeChart } from "../../widgets/home-chart.js";
import { segments } from "../../widgets/segments.js";
import { accuracyPanel } from "./accuracy-panel.js";

/** @typedef {import("../../../../types/api").components["schemas"]} Schemas */

const NOTHING = "–";

/** @param {Schemas["Me"]} me With no game played there is nothing to show. */
export function statistics(me) {
  const { stats, streak } = me;
  const played = Object.entries({ [ruleSet().name]: stats, ...stats.by_rules }).filter(
    ([, each]) => each.played,
  );
  if (!played.length) return null;
  const shown = el("div", { class: "stack" });
  const show = (/** @type {number} */ index) => {
    const [rules, own] = [ruleSet(played[index][0]), played[index][1]];
    const isClassic = rules === ruleSet();
    /** @type {[string, string | number][]} */
    const totals = [
      [pgettext("how many", "Played"), own.played],
      [pgettext("how many", "Won"), own.won],
      [gettext("Win rate"), formatPercent(own.win_rate)],
    ];
    if (isClassic) totals.push([gettext("Best daily streak"), streak.best]);
    fill(
      shown,
      el("div", { class: "totals panel" }, figures(totals)),
      byDraw(own.by_draw.filter(({ draw }) => rules.draws.includes(draw))),
      isClassic && accuracyPanel(me.accuracy),
      el("div", { class: "asides" }, coaching(own), (isClassic || rules.tally) && tally(own.tally)),
    );
  };
  const usual = Math.max(
    0,
    played.findIndex(([name]) => name === preferences.rules),
  );
  const choice = segments({
    legend: gettext("Rules"),
    hideLegend: true,
    options: played.map(([name], index) => [index, ruleSet(name).title]),
    chosen: usual,
    onChoose: show,
  });
  choice.classList.add("by-rules");
  show(usual);
  return el(
    "section",
    { class: "statistics stack", id: "statistics" },
    el(
      "div",
      { class: "page-intro" },
      el("h2", null, gettext("Statistics")),
      el("p", null, gettext("A game counts from its first card move.")),
    ),
    Object.keys(stats.by_rules).length > 0 && choice,
    shown,
  );
}

/** @param {Schemas["DrawStats"][]} draws */
function byDraw(draws) {
  const details = el("div", { class: "stack" });
  const show = (/** @type {number} */ index) => fill(details, drawDetails(draws[index]));
  const favourite = draws.indexOf(draws.reduce((most, draw) => (draw.played > most.played ? draw : most)));
  const choice = segments({
    legend: gettext("By draw"),
    hideLegend: true,
    options: draws.map(({ draw }, index) => [index, interpolate(gettext("Draw %(draw)s"), { draw })]),
    chosen: favourite,
    onChoose: show,
  });
  show(favourite);
  const head = el("div", { class: "row" }, el("h3", null, gettext("By draw")), choice);
  return el("section", { class: "by-draw panel stack" }, head, details);
}

/** @param {Schemas["DrawStats"]} stats */
function drawDetails(stats) {
  if (stats.played === 0) {
    const text = interpolate(gettext("You have not played at draw %(draw)s yet."), { draw: stats.draw });
    return el("p", { class: "notice" }, icon("info"), text);
  }
  return [
    figures([
      [pgettext("how many", "Played"), stats.played],
      [pgettext("how many", "Won"), stats.won],
      [gettext("Win rate"), formatPercent(stats.win_rate)],
      [gettext("Assisted wins"), stats.coached_won],
      [gettext("Wins in a row"), stats.current_streak],
      [gettext("Most in a row"), stats.best_streak],
      [gettext("Best time"), stats.best_seconds === null ? NOTHING : formatClock(stats.best_seconds)],
      [gettext("Fewest card moves"), stats.fewest_card_moves ?? NOTHING],
    ]),
    el(
      "p",
      { class: "muted" },
      gettext(
        "Wins in a row end when you resign a game, get stuck and deal another, or leave one for a new game with the same rules and draw.",
      ),
    ),
    homeChart(stats.cards_home, { title: gettext("How far your games got"), unit: gettext("Games") }),
  ];
}

/** @param {Schemas["RuleSetStats"]} stats */
function coaching({ played, won, coached }) {
  /** @type {(won: number, played: number) => string} */
  const record = (won, played) => interpolate(gettext("%(won)s of %(played)s"), { won, played });
  return sidePanel(
    gettext("With and without assistance"),
    figures([
      [gettext("Won on your own"), record(won - coached.won, played - coached.played)],
      [gettext("Won with assistance"), record(coached.won, coached.played)],
    ]),
    gettext(
      "A game is assisted if the coach helped, or if it was a ranked attempt at a deal that you had seen elsewhere. An assisted win sets no streak and no record.",
    ),
  );
}

/** @param {number} dollars */
function tally(dollars) {
  const sum = dollars.toLocaleString(LOCALE, {
    style: "currency",
    currency: "USD",
    currencyDisplay: "narrowSymbol",
    maximumFractionDigits: 0,
    signDisplay: "exceptZero",
  });
  return sidePanel(
    gettext("The casino tally"),
    figures([[gettext("Make-believe dollars"), sum]]),
    gettext("Just for fun, and not money. At Canfield’s casino a deck cost $50, and each card home paid $5."),
  );
}

/** @type {(title: string, content: Node, note: string) => HTMLElement} */
const sidePanel = (title, content, note) =>
  el("section", { class: "panel stack" }, el("h3", null, title), content, el("p", { class: "muted" }, note));
