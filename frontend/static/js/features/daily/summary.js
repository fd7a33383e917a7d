/** The top of the daily page: the date, the player's result so far, and the button that plays the deal. */

import { today } from "../../lib/device-clock.js";
import { el, icon } from "../../lib/dom.js";
import { formatDay, LOCALE } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { actionButton, linkButton } from "../../widgets/buttons.js";
import { fan } from "../../widgets/card-picture.js";
import { isStuckState, stateWords, whyNotCounted } from "../../widgets/standing.js";
import { startGame } from "../../widgets/start-game.js";
import { midnightCountdown } from "./midnight.js";
import { prepareShare, resultLine } from "./share-result.js";

/** @typedef {import("../../../../types/api").components["schemas"]} Schemas */
/**
 * @typedef {object} PlayerDay
 * @property {Schemas["Daily"]} daily
 * @property {Schemas["Game"] | null} game the ranked attempt, or else the game that the calendar shows
 * @property {Schemas["Game"] | null} laterWin the first win, if it was not the ranked attempt
 * @property {string | null} unfinished the id of a game on this deal to go back to
 * @property {Schemas["Streak"]} streak
 */

/** @type {(day: PlayerDay, signal: AbortSignal) => HTMLElement} */
export function dailySummary(day, signal) {
  const { daily, game, laterWin, streak } = day;
  const date = formatDay(daily.date, { dateStyle: "long" });
  const weekday = formatDay(daily.date, { weekday: "long" });
  const words = el(
    "div",
    { class: "daily-words stack" },
    el("p", { class: "eyebrow" }, `${relativeDay(daily.date)} · ${weekday}`),
    el("h2", null, el("time", { datetime: daily.date, dir: "auto" }, date)),
    el("p", { class: "row" }, badges(day)),
    results(day).map((line) => el("p", { class: "daily-result" }, line)),
    el("p", { class: "muted" }, terms(day)),
    el("div", { class: "row main-actions" }, actions(day)),
  );
  /** @type {(symbol: string, label: string, value: Node | string) => HTMLElement} */
  const fact = (symbol, label, value) =>
    el("div", null, el("dt", null, label), el("dd", null, icon(symbol), value));
  const facts = el(
    "dl",
    { class: "daily-facts" },
    fact("flame", gettext("Streak"), streak.current.toLocaleString(LOCALE)),
    fact("chart", gettext("Best streak"), streak.best.toLocaleString(LOCALE)),
    fact("clock", gettext("Next deal in"), midnightCountdown(signal)),
  );
  const cards = game?.status === "won" || laterWin ? ["QD", "KS", "JH"] : ["back", "back", "back"];
  return el("section", { class: "daily-hero panel felt stack" }, words, fan(cards), facts);
}

/** @param {string} date */
function relativeDay(date) {
  if (date === today()) return gettext("Today’s deal");
  return date < today() ? gettext("An earlier deal") : gettext("An early look");
}

/** @param {PlayerDay} day */
function badges({ daily }) {
  // The difficulty rises from Monday to Sunday.
  const step = (new Date(daily.date).getUTCDay() + 6) % 7;
  const rungs = Array.from({ length: 7 }, (_, rung) => el("i", { class: rung <= step && "reached" }));
  return [
    daily.difficulty !== "" &&
      el("span", { class: "badge" }, el("span", { class: "rungs" }, rungs), daily.difficulty),
    el("span", { class: "badge" }, interpolate(gettext("Draw %(draw)s"), { draw: daily.draw })),
    el("span", { class: "badge" }, icon("check"), gettext("Proven winnable")),
  ];
}

/** @param {PlayerDay} day */
function results({ game, laterWin }) {
  const stuck = game && isStuckState(game.state) && stateWords(game.state);
  const first =
    game && game.state !== "playing" ? [[resultLine(game), stuck].filter(Boolean).join(" · ")] : [];
  if (!laterWin) return first;
  return [
    interpolate(gettext("Another attempt: %(result)s"), { result: resultLine(laterWin) }),
    ...first.map((result) => interpolate(gettext("First attempt: %(result)s"), { result })),
  ];
}

/** @param {PlayerDay} day */
function terms({ daily, game, laterWin }) {
  const count = daily.game && game ? game.contests.daily : daily.unlisted;
  if (count && count !== "counts") return whyNotCounted(count);
  if (count && !daily.open)
    return gettext("This board has closed, with your result on it. Further attempts are unranked.");
  if (!daily.open) return gettext("This board has closed, but a win still counts for the month’s trophy.");
  if (daily.shown)
    return gettext("You have already seen this deal, so your ranked attempt will be marked as assisted.");
  if (!game)
    return gettext("Your first attempt is the ranked one. Undo is free, but every card move counts.");
  if (isStuckState(game.state) && game.card_moves)
    return gettext(
      "Your result so far is on the board. You can undo and play on, or resign to make it final.",
    );
  if (game.status === "playing") {
    const text = gettext("Your ranked attempt is under way, with %(home)s of 52 home.");
    return interpolate(text, { home: game.table.home });
  }
  if (laterWin) return gettext("Your first attempt is the ranked one. Your win counts for your streak.");
  return game.status === "won"
    ? gettext("Your result is on the board. Further attempts are unranked.")
    : gettext("Further attempts are unranked, but a win still counts for your streak.");
}

/** @param {PlayerDay} day */
function actions({ daily, game, laterWin, unfinished }) {
  const play = () => startGame({ daily: daily.date });
  const over = [laterWin, game].find((each) => each && each.status !== "playing" && !each.competing);
  const look = { kind: over ? "" : "primary", symbol: over ? "retry" : "play" };
  const first = daily.open ? gettext("Play") : gettext("Play unranked");
  return [
    over && actionButton(gettext("Share"), prepareShare(over), { kind: "primary", symbol: "share" }),
    unfinished
      ? linkButton(gettext("Continue"), `/games/${unfinished}`, { ...look, symbol: "play" })
      : actionButton(over ? gettext("Retry") : first, play, look),
    over && linkButton(gettext("Review"), `/games/${over.id}/review`, { symbol: "review" }),
    daily.date !== today() && linkButton(gettext("Today’s deal"), "/daily", { symbol: "calendar" }),
  ];
}
