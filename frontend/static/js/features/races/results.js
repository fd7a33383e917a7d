/** After a race: the places, the chart, everyone's replay, the seed and the rematch. */

import { movesOf } from "../../game/history.js";
import { layOut } from "../../game/rules.js";
import { el, icon, iconButton } from "../../lib/dom.js";
import { formatClock, isolated } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { openReplay } from "../../replay/replay-dialog.js";
import { actionButton, clickHandler, linkButton } from "../../widgets/buttons.js";
import { scoreTable } from "../../widgets/score-table.js";
import { practiceNote } from "../../widgets/standing.js";
import { startGame } from "../../widgets/start-game.js";
import { raceChart } from "./chart.js";
import { rematch } from "./create.js";
import { handicapNote } from "./kinds.js";
import { conditionOf, headline, kindNote, placesRule, standings } from "./seats.js";
import { seriesScore } from "./series.js";

/** @import {Race, RaceFeed, Seat} from "./feed.js" */

/** @type {import("./race-page.js").View} */
export function results(feed, race) {
  const places = el(
    "section",
    { class: "panel stack" },
    el("h2", null, gettext("Results")),
    placesTable(race),
    el("p", { class: "muted" }, placesRule()),
    challengeNote(race),
    seedNote(race),
  );
  const top = banner(race, headline(race), nextActions(feed, race));
  return { parts: [top, el("div", { class: "columns even" }, places, raceChart(race))] };
}

/** @type {(race: Race, words: {title: string, text: string}, actions: (HTMLElement | false)[]) => HTMLElement} */
export function banner(race, { title, text }, actions) {
  return el(
    "section",
    { class: "race-banner panel felt" },
    icon("trophy"),
    el(
      "div",
      null,
      el("h2", { class: "nickname" }, title),
      el("p", { class: "muted" }, text),
      seriesScore(race),
    ),
    el("div", { class: "row" }, actions),
  );
}

/** @type {(feed: RaceFeed, race: Race) => HTMLElement | false} */
export function rematchButton(feed, race) {
  const main = { kind: "primary", symbol: "retry" };
  const seated = race.seats.some((seat) => seat.you);
  return race.rematch
    ? linkButton(gettext("Go to the rematch"), `/races/${race.rematch}`, main)
    : seated && actionButton(gettext("Rematch"), () => rematch(feed), main);
}

/** @type {(feed: RaceFeed, race: Race) => (HTMLElement | false)[]} */
export function nextActions(feed, race) {
  return [
    rematchButton(feed, race),
    race.game
      ? linkButton(gettext("Review your game"), `/games/${race.game}/review`, { symbol: "review" })
      : linkButton(gettext("Start your own race"), "/races", { symbol: "flag" }),
  ];
}

/** @type {(race: Race, seat: Seat, outcome: string | false) => Omit<Parameters<typeof scoreTable>[2][number], "cells">} */
export const placeRow = (race, seat, outcome) => ({
  rank: seat.place ?? undefined,
  name: seat.name,
  you: seat.you,
  notes: [kindNote(seat), handicapNote(race, seat), outcome],
});

/** @param {Race} race */
function placesTable(race) {
  const outcome = (/** @type {Seat} */ seat) =>
    seat.projected
      ? gettext("Played on after the race")
      : seat.status !== "won" && (conditionOf(seat)?.[1] ?? false);
  const scores = standings(race).map((seat) => ({
    ...placeRow(race, seat, outcome(seat)),
    cells: [seat.best, seat.projected ? "–" : formatClock(seat.seconds), replayButton(race, seat)],
  }));
  return scoreTable(gettext("Results"), [gettext("Home"), gettext("Time"), gettext("Replay")], scores);
}

/** A friend's recording can be raced again and again, but a challenge has one result. */
function challengeNote(/** @type {Race} */ { game, seats }) {
  if (!game || !seats.some((seat) => seat.kind === "recording")) return false;
  const note = el("p", { class: "notice", hidden: true }, icon("info"), practiceNote());
  api("GET", `/games/${game}/rivals`).then(
    (/** @type {import("../challenges/rivals.js").RivalList} */ { challenges }) => {
      note.hidden = !challenges.some((challenge) => challenge.practice);
    },
    () => {}, // the results are still useful without the note
  );
  return note;
}

/** @type {(race: Race, seat: Seat) => HTMLElement | string} */
function replayButton(race, seat) {
  if (!seat.line) return "–";
  const label = interpolate(gettext("Replay of %(name)s"), { name: isolated(seat.name) });
  const onclick = clickHandler(() =>
    openReplay(label, layOut(race.deck ?? [], race.draw), movesOf(seat.line ?? "")),
  );
  return iconButton("play", label, onclick, "");
}

/** @param {Race} race */
function seedNote({ seed, deck, draw }) {
  const name = seed
    ? [el("small", null, gettext("Seed")), " ", el("bdi", null, seed)]
    : gettext("Custom deal");
  const deal = seed ? { seed } : { deck: deck ?? [] };
  return el(
    "div",
    { class: "row spread" },
    el("p", { class: "race-seed" }, name),
    actionButton(gettext("Play this deal"), () => startGame({ ...deal, draw }), { symbol: "cards" }),
  );
}
