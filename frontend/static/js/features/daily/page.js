/** The daily deal: `/daily` follows the player's own date, and `/daily/{date}` stays on one. */

import { boot } from "../../lib/boot.js";
import { monthOf } from "../../lib/days.js";
import { clockIsWrong, today } from "../../lib/device-clock.js";
import { byId, el, fill, icon, showAnchor } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { ApiError, api } from "../../net/api.js";
import { showScreen } from "../../widgets/screen-states.js";
import { calendar } from "./calendar.js";
import { closedLinePanel } from "./closed-line.js";
import { Leaderboard } from "./leaderboard.js";
import { onNewDay } from "./midnight.js";
import { parPanel } from "./par-panel.js";
import { dailySummary } from "./summary.js";

/** @typedef {import("../../../../types/api").components["schemas"]} Schemas */

const RETRY_MS = 5000;

let shown = new AbortController();

async function render() {
  const date = boot.date ?? today();
  /** @type {[Schemas["Daily"], Schemas["Board"], Schemas["Month"], Schemas["Me"]]} */
  const [daily, results, month, { streak }] = await Promise.all([
    api("GET", `/daily/${date}?par=false`),
    api("GET", `/daily/${date}/board`),
    api("GET", `/daily?month=${monthOf(date)}`),
    api("GET", `/me?today=${today()}`),
  ]);
  const day = month.days.find((each) => each.date === date);
  const gameId = daily.game ?? daily.win ?? day?.game;
  const [game, laterWin] = await Promise.all(
    [gameId, daily.win !== gameId && daily.win].map((id) => (id ? api("GET", `/games/${id}`) : null)),
  );
  const unfinished = day?.status === "playing" ? day.game : null;

  shown.abort();
  shown = new AbortController();
  const leaderboard = new Leaderboard(results, daily.open, shown.signal);
  const over = [game, laterWin].find((each) => each && each.status !== "playing" && !each.competing);
  // On a closed date that the player has finished, the par panel has the line.
  const closed = daily.open ? daily.last_closed : !over && date;
  const beside = el(
    "div",
    { class: "stack" },
    over && parPanel(over),
    leaderboard.chart,
    closed && closedLinePanel(closed),
  );
  return [
    clockIsWrong &&
      el(
        "p",
        { class: "notice" },
        icon("clock"),
        gettext("This device’s clock shows the wrong day, so this page goes by the server’s clock."),
      ),
    dailySummary({ daily, game, laterWin, unfinished, streak }, shown.signal),
    el("div", { class: "columns daily-columns" }, calendar(date, month), leaderboard.results, beside),
  ];
}

/** The old day stays on screen until the new one loads: the network may be down, or this clock ahead of the server's. */
async function showNewDay() {
  try {
    fill(byId("screen"), await render());
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    setTimeout(showNewDay, RETRY_MS);
  }
}

showScreen(byId("screen"), render).shown.then(showAnchor);
onNewDay(showNewDay);
