/** The daily deal: `/daily` follows the player's own date, and `/daily/{date}` stays on one. */

import { LiveBoard } from "../daily/board.js";
import { calendar, monthOf } from "../daily/calendar.js";
import { invitation } from "../daily/invitation.js";
import { onNewDay } from "../daily/midnight.js";
import { ApiError, api } from "../net/api.js";
import { boot } from "../ui/boot.js";
import { byId, el, fill, showAnchor } from "../ui/dom.js";
import { today } from "../ui/format.js";
import { showScreen } from "../ui/states.js";

/** @typedef {import("../../../types/api").components["schemas"]} Schemas */

const RETRY_MS = 5000;

let shown = new AbortController();

async function render() {
  const date = boot.date ?? today();
  /** @type {[Schemas["Daily"], Schemas["Board"], Schemas["Month"], Schemas["Me"]]} */
  const [daily, results, { days }, { streak }] = await Promise.all([
    api("GET", `/daily/${date}`),
    api("GET", `/daily/${date}/board`),
    api("GET", `/daily?month=${monthOf(date)}`),
    api("GET", `/me?today=${today()}`),
  ]);
  const day = days.find((each) => each.date === date);
  const gameId = daily.game ?? day?.game;
  const game = gameId ? await api("GET", `/games/${gameId}`) : null;
  const unfinished = day?.status === "playing" ? day.game : null;

  shown.abort();
  shown = new AbortController();
  const board = new LiveBoard(results, daily.open, shown.signal);
  const beside = el("div", { class: "stack" }, board.chart, calendar(date, days));
  return [
    invitation({ daily, game, unfinished, streak }, shown.signal),
    el("div", { class: "columns" }, board.results, beside),
  ];
}

/** Yesterday stays up until today arrives: the network may be asleep, or this clock a little ahead of the server's. */
async function turnOver() {
  try {
    fill(byId("screen"), await render());
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    setTimeout(turnOver, RETRY_MS);
  }
}

showScreen(byId("screen"), render).then(showAnchor);
onNewDay(turnOver);
