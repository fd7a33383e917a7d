/** The last seconds before the deal, by the server's clock. */

import { el } from "../ui/dom.js";
import { fan } from "../ui/pieces.js";
import { nickname } from "../ui/score-table.js";
import { gettext } from "../ui/text.js";
import { fetchTableAhead } from "./opening.js";
import { colourOf } from "./seats.js";

/** @type {import("../screens/race.js").View} */
export function countdown(feed, race) {
  const number = el("p", { class: "countdown-number", role: "timer", "aria-live": "assertive" });
  const seated = race.seats.some((seat) => seat.you);
  const names = race.seats.map((seat) => el("li", { class: colourOf(race, seat) }, nickname(seat.name)));
  const panel = el(
    "section",
    { class: "countdown panel felt" },
    fan(["back", "back", "back"]),
    el("h2", null, seated ? gettext("Get ready") : gettext("The race is about to start")),
    number,
    el("ul", { class: "legend" }, names),
  );
  if (seated) fetchTableAhead().catch(() => {}); // it only saves time

  function tick() {
    const text = String(feed.secondsUntil(race.starts_at) || gettext("Go!"));
    if (number.textContent !== text) number.textContent = text;
  }
  return { parts: [panel], tick };
}
