/** A race under way, for whoever is not at a table: a spectator, a latecomer, or a player who is done. */

import { el, fill, icon } from "../../lib/dom.js";
import { formatClock, isolated } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { linkButton } from "../../widgets/buttons.js";
import { meter } from "../../widgets/figures.js";
import { nickname } from "../../widgets/score-table.js";
import { handicapNote } from "./kinds.js";
import {
  colourOf,
  conditionOf,
  firstWinner,
  kindNote,
  LAST_CALL_SECONDS,
  placesRule,
  symbolOf,
} from "./seats.js";
import { watch } from "./watch.js";

/** @import {Race, RaceFeed, Seat} from "./feed.js" */

/** @type {import("./race-page.js").View} */
export function progress(feed, { game }) {
  const clock = el("b", { role: "timer" });
  const timeLeft = el("p", { class: "time-left" }, clock, " ", gettext("left"));
  const [statusLine, list] = [el("p", { class: "muted", role: "status" }), el("div")];
  const panel = el(
    "section",
    { class: "panel felt stack" },
    el("div", { class: "row spread" }, el("h2", null, gettext("The race is on")), timeLeft),
    statusLine,
    list,
    el("p", { class: "muted" }, placesRule()),
    game && el("div", null, linkButton(gettext("Back to your table"), `/games/${game}`, { symbol: "cards" })),
  );

  /** @param {Race} race */
  function update(race) {
    const winner = firstWinner(race);
    const watching = game
      ? gettext("Your game is over. The results come when the others are done.")
      : gettext("You are watching. The cards stay secret until the race is over.");
    const lastCall = winner?.you
      ? gettext("You have won. The others have two minutes at most.")
      : gettext("%(name)s has won. The others have two minutes at most.");
    const text = winner ? interpolate(lastCall, { name: isolated(winner.name) }) : watching;
    if (statusLine.textContent !== text) statusLine.textContent = text;
    fill(list, lanes(feed, race));
  }

  function tick() {
    const seconds = feed.secondsUntil(feed.race?.ends_at);
    if (clock.textContent !== formatClock(seconds)) clock.textContent = formatClock(seconds);
    timeLeft.classList.toggle("last-call", seconds <= LAST_CALL_SECONDS);
  }
  return { parts: [game ? el("div", { class: "columns" }, watch(feed), panel) : panel], update, tick };
}

/** @type {(feed: RaceFeed, race: Race) => HTMLElement} */
export const lanes = (feed, race) =>
  el(
    "ul",
    { class: "lanes" },
    race.seats.map((seat) => lane(race, seat, feed.isWaiting(seat))),
  );

/** @type {(race: Race, seat: Seat, waiting: boolean) => HTMLElement} */
function lane(race, seat, waiting) {
  const [symbol, condition] = conditionOf(seat) ?? [symbolOf(seat), false];
  const reserve = interpolate(gettext("Reserve %(count)s"), { count: seat.reserve });
  const remarks = [
    seat.you && gettext("You"),
    kindNote(seat),
    handicapNote(race, seat),
    condition,
    waiting ? gettext("Waiting to start") : reserve,
  ]
    .filter(Boolean)
    .join(" · ");
  return el(
    "li",
    { class: `lane ${colourOf(race, seat)}` },
    el("span", { class: "token" }, icon(symbol)),
    el("div", { class: "lane-name" }, nickname(seat.name), " ", el("small", null, remarks)),
    el("p", null, el("b", null, seat.best), " ", gettext("home")),
    meter(seat.best / 52),
  );
}
