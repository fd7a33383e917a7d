/** After a match of Racing Demon: the places, each round's points, the replay and the rematch. */

import { el, icon } from "../../lib/dom.js";
import { formatSigned, gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { linkButton } from "../../widgets/buttons.js";
import { nickname, scoreTable } from "../../widgets/score-table.js";
import { afterPractice } from "./practice.js";
import { banner, placeRow, rematchButton } from "./results.js";
import { colourOf, matchHeadline, standings } from "./seats.js";

/** @import {Race} from "./feed.js" */

/** @type {import("./race-page.js").View} */
export function matchResults(feed, race) {
  const replay = linkButton(gettext("Watch the replay"), `/races/${race.id}/replay`, { symbol: "play" });
  const onwards = race.practice
    ? afterPractice()
    : rematchButton(feed, race) ||
      linkButton(gettext("Start your own race"), "/races", { kind: "primary", symbol: "flag" });
  const places = el(
    "section",
    { class: "match-places panel stack" },
    el("h2", null, gettext("Results")),
    placesTable(race),
    el("p", { class: "muted" }, gettext("A card home is +1, and a card left in the reserve is −2.")),
  );
  const rounds = el(
    "section",
    { class: "panel felt stack" },
    el("h2", null, gettext("Round by round")),
    el(
      "ol",
      { class: "match-rounds" },
      [...race.seats[0].scores.keys()].map((index) => roundRow(race, index)),
    ),
  );
  const top = banner(race, { title: matchHeadline(race), text: summary(race) }, [onwards, replay]);
  return { parts: [top, el("div", { class: "columns even" }, places, rounds)] };
}

function summary(/** @type {Race} */ race) {
  if (race.practice) return gettext("This was a practice round, so it is not counted.");
  const [first, second] = standings(race);
  const played = first.scores.length;
  if (played < race.rounds) {
    const text = gettext("The match ended early, in round %(number)s of %(all)s.");
    return interpolate(text, { number: played, all: race.rounds });
  }
  if (second.status === "resigned") return gettext("Everyone else left the match.");
  const count = first.total - second.total;
  if (!count) return gettext("Nobody got ahead.");
  return interpolate(ngettext("Won by %(count)s point.", "Won by %(count)s points.", count), { count });
}

function placesTable(/** @type {Race} */ race) {
  const rows = standings(race).map((seat) => ({
    ...placeRow(race, seat, seat.status === "resigned" && gettext("Left the match")),
    cells: [formatSigned(seat.total)],
  }));
  return scoreTable(gettext("Results"), [gettext("Total")], rows);
}

/** @type {(race: Race, index: number) => HTMLElement} Nine rounds of six seats would not fit a phone as a grid. */
function roundRow(race, index) {
  const values = { number: index + 1 };
  const label = interpolate(gettext("Replay of round %(number)s"), values);
  const best = Math.max(...race.seats.map(({ scores }) => scores[index]));
  const points = standings(race).map((seat) =>
    el(
      "li",
      { class: colourOf(race, seat) },
      nickname(seat.name),
      " ",
      el("b", { class: seat.scores[index] === best && "best" }, formatSigned(seat.scores[index])),
    ),
  );
  const href = `/races/${race.id}/replay#${index + 1}`;
  return el(
    "li",
    null,
    el("h3", null, interpolate(gettext("Round %(number)s"), values)),
    el("ul", null, points),
    el("a", { class: "button icon-only", href, "aria-label": label, title: label }, icon("play")),
  );
}
