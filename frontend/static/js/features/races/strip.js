/** The rivals, in the strip above a racer's cards. It shows only counts, never cards. */

import { el, icon } from "../../lib/dom.js";
import { formatClock, isolated } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { handicapNote } from "./kinds.js";
import { colourOf, conditionOf, kindNote, ownSeat, symbolOf } from "./seats.js";

/** @import {Race, Seat} from "./feed.js" */

/** @param {Race} race */
export function rivalStrip(race) {
  // After a merge, one player may hold two seats. The second one is shown as a rival.
  const own = ownSeat(race);
  const rivals = race.seats.filter((seat) => seat !== own).map((seat) => rival(race, seat));
  return el("ul", { class: "rivals", "aria-label": gettext("Rivals") }, rivals);
}

/** @type {(race: Race, seat: Seat) => HTMLElement} */
function rival(race, seat) {
  const { best: home, reserve } = seat;
  const [symbol, condition] = conditionOf(seat) ?? [Boolean(kindNote(seat)) && symbolOf(seat), false];
  const counts = interpolate(gettext("%(name)s: %(home)s home, %(reserve)s in reserve"), {
    name: isolated(seat.name),
    home,
    reserve,
  });
  const spoken = [counts, kindNote(seat), handicapNote(race, seat), condition].filter(Boolean).join(", ");
  const headStart = seat.head_start > 0 && el("small", null, `+${formatClock(seat.head_start)}`);
  const item = el(
    "li",
    { class: `rival ${colourOf(race, seat)}`, title: spoken, "data-state": symbol || "online" },
    el("span", { class: "visually-hidden" }, spoken),
    el(
      "div",
      { "aria-hidden": true },
      el("span", { class: "rival-name" }, symbol ? icon(symbol) : el("i"), el("bdi", null, seat.name)),
      el("span", { class: "rival-counts" }, el("b", null, home), headStart, el("span", null, reserve)),
    ),
  );
  item.style.setProperty("--share", `${(100 * home) / 52}%`);
  return item;
}
