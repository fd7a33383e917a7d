/** A date's leaderboard: the top results, the player's own, and a chart. It updates live while the date is open. */

import { el, fill } from "../../lib/dom.js";
import { formatClock, LOCALE } from "../../lib/format.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { openSocket } from "../../net/socket.js";
import { nameQuestion, openNickname } from "../../player/nickname-dialog.js";
import { actionButton } from "../../widgets/buttons.js";
import { homeChart } from "../../widgets/home-chart.js";
import { reportButton } from "../../widgets/report-name.js";
import { scoreTable } from "../../widgets/score-table.js";
import { assistedBadge } from "../../widgets/standing.js";
import { rankText } from "./rank-text.js";

/** @typedef {import("../../../../types/api").components["schemas"]["Board"]} Standings */

const ROWS_AT_FIRST = 10;

export class Leaderboard {
  /** @type {Standings} */
  #standings;
  #open;
  #rows = ROWS_AT_FIRST;
  #badge = el("span", { class: "badge" });
  #summary = el("p", { class: "muted" });
  #table = el("div");
  #charted = "";
  #more = actionButton(gettext("Show more"), () => this.#showAll());
  #rename = actionButton(gettext("Change nickname"), openNickname, {
    kind: "quiet",
    symbol: "user",
  });
  #report = reportButton(
    () => this.#others(),
    () => ({ daily: this.#standings.date }),
  );
  chart = el("section", { class: "panel" });
  results = el(
    "section",
    { id: "results", class: "leaderboard panel stack", tabindex: -1 },
    el("div", { class: "row spread" }, el("h2", null, gettext("The board")), this.#badge),
    this.#summary,
    this.#table,
    el("div", { class: "row spread" }, this.#more, this.#rename, this.#report),
  );

  /**
   * @param {Standings} standings
   * @param {boolean} open
   * @param {AbortSignal} signal
   */
  constructor(standings, open, signal) {
    this.#standings = standings;
    this.#open = open;
    this.#badge.textContent = open ? gettext("Connecting…") : gettext("Final");
    this.#show(standings);
    if (standings.you) this.#table.after(nameQuestion());
    if (!open) return;
    const socket = openSocket(`/ws/daily/${standings.date}`, {
      onPush: (message) => this.#show(message.board),
      onStatus: (online) => {
        this.#badge.textContent = online ? gettext("Live") : gettext("Reconnecting…");
        this.#badge.classList.toggle("live", online);
      },
    });
    signal.addEventListener("abort", socket.close);
  }

  #others() {
    return this.#standings.results.slice(0, this.#rows).flatMap(({ name, you }) => (you ? [] : name));
  }

  #showAll() {
    this.#rows = Infinity;
    this.#show(this.#standings);
    this.results.focus({ preventScroll: true });
  }

  /** @param {Standings} standings */
  #show(standings) {
    this.#standings = standings;
    const rows = standings.results.slice(0, this.#rows);
    if (standings.you && !rows.some((row) => row.you)) rows.push(standings.you);
    const scores = rows.map(({ rank, name, you, assisted, home, card_moves, seconds }) => ({
      rank,
      name,
      you,
      notes: [assistedBadge({ assisted })],
      cells: [home, card_moves, formatClock(seconds)],
    }));
    const headings = [gettext("Home"), gettext("Moves"), gettext("Time")];
    fill(this.#table, rows.length > 0 && scoreTable(gettext("The top results"), headings, scores));
    this.#summary.textContent = this.#summaryText(standings);
    this.#more.hidden = standings.results.length <= this.#rows;
    this.#rename.hidden = !standings.you;
    this.#report.hidden = !this.#others().length;
    this.#drawChart(standings);
  }

  /** @param {Standings} standings */
  #summaryText(standings) {
    const { players, winners } = standings;
    if (!players && !this.#open) return gettext("Nobody played this deal while its board was open.");
    if (!players) return gettext("Nobody has moved a card yet. The top place is there for the taking.");
    const played = ngettext("%(count)s player has had a go.", "%(count)s players have had a go.", players);
    const won = ngettext("There is %(count)s winner.", "There are %(count)s winners.", winners);
    return [
      rankText(standings) || interpolate(played, { count: players.toLocaleString(LOCALE) }),
      winners ? interpolate(won, { count: winners.toLocaleString(LOCALE) }) : gettext("Nobody has won."),
    ].join(" ");
  }

  /** A push must not close the table of numbers that someone is reading, or take their focus. */
  #drawChart(/** @type {Standings} */ { chart, you, players }) {
    this.chart.hidden = players === 0;
    if (this.#charted === `${chart} ${you?.home}`) return;
    this.#charted = `${chart} ${you?.home}`;
    const unfolded = this.chart.querySelector("details")?.open ?? false;
    const focused = this.chart.contains(document.activeElement);
    const labels = { title: gettext("How everyone did"), unit: gettext("Players"), yours: you?.home };
    fill(this.chart, homeChart(chart, labels));
    this.chart.querySelector("details")?.toggleAttribute("open", unfolded);
    if (focused) this.chart.querySelector("summary")?.focus({ preventScroll: true });
  }
}
