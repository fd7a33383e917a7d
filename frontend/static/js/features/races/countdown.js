/** The last seconds before the deal, by the server's clock. */

import { el } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { fan } from "../../widgets/card-picture.js";
import { nickname } from "../../widgets/score-table.js";
import { prefetchTable } from "./create.js";
import { colourOf } from "./seats.js";

/** @type {import("./race-page.js").View} */
export function countdown(feed, race) {
  const number = el("p", { class: "countdown-number", role: "timer", "aria-live": "assertive" });
  const seated = race.seats.some((seat) => seat.you);
  const names = race.seats.map((seat) => el("li", { class: colourOf(race, seat) }, nickname(seat.name)));
  const panel = el(
    "section",
    { class: "countdown panel felt stack" },
    fan(["back", "back", "back"]),
    el("h2", null, seated ? gettext("Get ready") : gettext("The race is about to start")),
    number,
    el("ul", { class: "legend" }, names),
  );
  if (seated) prefetchTable().catch(() => {}); // it only saves time

  function tick() {
    const text = String(feed.secondsUntil(race.starts_at) || gettext("Go!"));
    if (number.textContent !== text) number.textContent = text;
  }
  return { parts: [panel], tick };
}
