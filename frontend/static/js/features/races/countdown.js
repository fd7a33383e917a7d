/** The wait for the deal, by the server's clock. It is longer for a player whose rivals have a head start. */

import { el, fill } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { gettext } from "../../lib/i18n.js";
import { fan } from "../../widgets/card-picture.js";
import { nickname } from "../../widgets/score-table.js";
import { prefetchTable } from "./create.js";
import { handicapNote } from "./kinds.js";
import { lanes } from "./progress.js";
import { colourOf, ownSeat } from "./seats.js";

/** A screen reader counts only the last few seconds aloud. */
const SPOKEN_SECONDS = 5;

/** @type {import("./race-page.js").View} */
export function countdown(feed, race) {
  const number = el("p", { class: "countdown-number", role: "timer" });
  const own = ownSeat(race);
  const waits = own && race.seats.some((seat) => seat.head_start > own.head_start);
  const title = waits ? gettext("You start in") : gettext("Get ready");
  const seats = el("div", { class: "countdown-seats" });
  const panel = el(
    "section",
    { class: "countdown panel felt stack" },
    fan(["back", "back", "back"]),
    el("h2", null, own ? title : gettext("The race is about to start")),
    number,
    seats,
  );
  if (own) prefetchTable().catch(() => {}); // it only saves time

  /** @param {import("./feed.js").Race} race */
  function update(race) {
    const names = race.seats.map((seat) => {
      const note = handicapNote(race, seat);
      return el("li", { class: colourOf(race, seat) }, nickname(seat.name), note && el("small", null, note));
    });
    fill(seats, race.status === "running" ? lanes(feed, race) : el("ul", { class: "legend" }, names));
  }

  function tick() {
    const seconds = feed.secondsUntil(own?.starts_at ?? race.starts_at);
    const text = seconds >= 60 ? formatClock(seconds) : String(seconds || gettext("Go!"));
    if (number.textContent === text) return;
    number.setAttribute("aria-live", seconds > SPOKEN_SECONDS ? "off" : "assertive");
    number.textContent = text;
  }
  return { parts: [panel], update, tick };
}
