// A seat in a few marks: its colour, its name, and how many cards are left in its reserve.

import { el, fill, icon } from "../../lib/dom.js";
import { isolated } from "../../lib/format.js";
import { difficultyNames, gettext, interpolate } from "../../lib/i18n.js";
import { kindNote, symbolOf } from "../races/seats.js";

/** @import {Race, Seat} from "../races/feed.js" */
/** @import {SeatTable} from "./rules.js" */

/** From this many cards in a reserve, the round may end at any moment. */
export const NEARLY_OUT = 3;

export const hasLeft = (/** @type {Seat} */ { status }) => status === "resigned";

/** Whether every seat but the viewer's has left. */
export const isAlone = (/** @type {Race} */ { seats, seat }) =>
  seats.every((each, index) => hasLeft(each) !== (index === seat));

/** @type {(race: Race, seat: Seat) => string} Computers' names begin alike, so a narrow space shows the strength. */
export function shortName({ seats }, seat) {
  if (!seat.strength) return seat.name;
  const name = difficultyNames()[seat.strength] ?? gettext("Expert");
  const earlier = seats.filter(({ strength }) => strength === seat.strength).indexOf(seat);
  return earlier ? `${name} ${earlier + 1}` : name;
}

/** @type {(seat: Seat) => [symbol: string, words: string] | null} */
function noteOn(seat) {
  if (hasLeft(seat)) return ["flag", gettext("Left the match")];
  if (seat.status === "playing" && !seat.online) return ["offline", gettext("Offline")];
  const kind = kindNote(seat);
  return kind ? [symbolOf(seat), kind] : null;
}

export class SeatTag {
  element = el("div", { class: "seat-tag", role: "img" });
  #drawn = "";

  /** @type {(race: Race, seat: Seat, table: SeatTable) => void} */
  show(race, seat, { home, reserve: { length: reserve } }) {
    const [symbol, note] = noteOn(seat) ?? [];
    const text = gettext("%(name)s: %(home)s home, %(reserve)s in reserve");
    const label = [interpolate(text, { name: isolated(seat.name), home, reserve }), note]
      .filter(Boolean)
      .join(", ");
    if (label === this.#drawn) return;
    this.#drawn = label;
    const { element } = this;
    element.title = label;
    element.setAttribute("aria-label", label);
    element.classList.toggle("nearly-out", reserve <= NEARLY_OUT);
    element.classList.toggle("absent", symbol === "flag" || symbol === "offline");
    element.style.setProperty("--share", `${(100 * reserve) / seat.reserve_size}%`);
    fill(
      element,
      el("bdi", null, shortName(race, seat)),
      symbol && icon(symbol),
      el("span", { class: "seat-home" }, icon("home"), home),
      el("b", null, reserve),
    );
  }
}
