/** What every view of a race says about a seat. */

import { boot } from "../../lib/boot.js";
import { formatClock, isolated } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { STATES } from "../../widgets/standing.js";

/** @import {Race, Seat} from "./feed.js" */

/** Players get a last call this long before a race ends, whether a win or the time limit ends it. */
export const LAST_CALL_SECONDS = boot.limits.last_call_seconds;

/** Sorts after every real place. */
const NO_PLACE = boot.limits.seats + 1;

/** @type {(race: Race, seat: Seat) => string} The class that gives a seat its colour. */
export const colourOf = (race, seat) => `seat-${race.seats.indexOf(seat) + 1}`;

export const ownSeat = (/** @type {Race} */ race) => (race.seat === null ? undefined : race.seats[race.seat]);

/** Such a race decides a challenge, so its deal is fixed and nobody has a head start. */
export const hasRecording = (/** @type {Race} */ race) =>
  race.seats.some((seat) => seat.kind === "recording");

/** A player can take any name, so bots, computers and recordings get a label as well. */
export function kindNote(/** @type {Seat} */ { kind, bot }) {
  if (bot && kind === "player") return gettext("Bot");
  return kind !== "player" && (kind === "computer" ? gettext("Computer") : gettext("Recording"));
}

/** @type {(seat: Seat) => [symbol: string, words: string] | null} How a seat stands, unless it is simply playing. */
export function conditionOf({ kind, state, online }) {
  if (state === "ended" && kind !== "player") return ["clock", gettext("Not finished")];
  if (state !== "playing") return STATES[state];
  return online ? null : ["offline", gettext("Offline")];
}

export const symbolOf = (/** @type {Seat} */ { kind, bot }) =>
  ({ player: bot ? "computer" : "user", computer: "computer", recording: "play" })[kind];

export const placesRule = () =>
  gettext("Places go by the most cards home that each player reached, and then by who got there first.");

/** Best first: by the most cards home reached, then by who got there first. */
export const standings = (/** @type {Race} */ race) =>
  [...race.seats].sort(
    (a, b) => (a.place ?? NO_PLACE) - (b.place ?? NO_PLACE) || b.best - a.best || a.seconds - b.seconds,
  );

export const firstWinner = (/** @type {Race} */ race) =>
  standings(race).find((seat) => seat.status === "won");

/** @param {Race} race a finished one */
export function headline(race) {
  const leaders = race.seats.filter((seat) => seat.place === 1);
  const [{ you, name, best, seconds, projected }] = leaders;
  if (leaders.length > 1) return { title: gettext("A dead heat"), text: gettext("Nobody got ahead.") };
  const title = you ? gettext("You won the race!") : gettext("%(name)s won the race");
  const text = projected
    ? gettext("Played on after the race, it brings %(best)s cards home.")
    : best === 52
      ? gettext("All 52 cards home in %(time)s.")
      : gettext("Nobody cleared the table. First to %(best)s cards home, in %(time)s.");
  const values = { name: isolated(name), best, time: formatClock(seconds) };
  return { title: interpolate(title, values), text: interpolate(text, values) };
}

/** Of Racing Demon. Empty until the match is over. */
export function matchHeadline(/** @type {Race} */ { status, seats, seat }) {
  if (status !== "finished") return "";
  const [winner, ...others] = seats.filter(({ place }) => place === 1);
  if (!winner || others.length) return gettext("A dead heat");
  if (seats.indexOf(winner) === seat) return gettext("You won the match!");
  return interpolate(gettext("%(name)s won the match"), { name: isolated(winner.name) });
}
