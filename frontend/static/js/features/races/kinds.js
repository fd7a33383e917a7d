/** What the race's page says differently for each kind of race. */

import { formatClock } from "../../lib/format.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";

/** @import {Race} from "./feed.js" */
/**
 * @typedef {object} Kind
 * @property {string} title
 * @property {string} start the label of the main button
 * @property {("difficulty" | "draw" | "time_limit" | "rounds")[]} terms what the host chooses
 * @property {(race: Race) => string} length
 * @property {Handicap} handicap
 * @property {(race: Race) => string} [table] the page for everyone, from the countdown until the race is over
 *
 * @typedef {object} Handicap
 * @property {"head_start" | "reserve_size"} field
 * @property {number} usual
 * @property {number[]} choices
 * @property {string} title
 * @property {string} explanation
 * @property {(value: number) => string} choice
 * @property {(value: number) => string} note
 */

/** @type {Record<Race["kind"], Kind>} */
const KINDS = {
  race: {
    title: gettext("Race"),
    start: gettext("Start the race"),
    terms: ["difficulty", "draw", "time_limit"],
    length({ time_limit }) {
      const minutes = time_limit / 60;
      return Number.isInteger(minutes)
        ? interpolate(ngettext("%(minutes)s minute", "%(minutes)s minutes", minutes), { minutes })
        : formatClock(time_limit);
    },
    handicap: {
      field: "head_start",
      usual: 0,
      choices: [0, 10, 20, 30, 45, 60, 90, 120, 180, 240, 300, 360, 420, 480, 600],
      title: gettext("Head starts"),
      explanation: gettext(
        "A player with a head start begins that much sooner. It helps most on an easy deal.",
      ),
      choice: (seconds) => (seconds ? formatClock(seconds) : gettext("No head start")),
      note: (seconds) => interpolate(gettext("Head start %(time)s"), { time: formatClock(seconds) }),
    },
  },
  demon: {
    title: gettext("Racing Demon"),
    start: gettext("Start the match"),
    terms: ["draw", "rounds"],
    length: ({ rounds }) =>
      interpolate(ngettext("%(rounds)s round", "%(rounds)s rounds", rounds), { rounds }),
    handicap: {
      field: "reserve_size",
      usual: 13,
      choices: Array.from({ length: 16 }, (_, step) => 5 + step),
      title: gettext("Reserve sizes"),
      explanation: gettext("A smaller reserve is quicker to empty. The usual size is 13."),
      choice: String,
      note: (count) => interpolate(gettext("Reserve of %(count)s"), { count }),
    },
    table: ({ id }) => `/races/${id}/table`,
  },
};

export const kindOf = (/** @type {Race} */ race) => KINDS[race.kind];

/** @type {(race: Race, seat: import("./feed.js").Seat) => string | false} False for a seat with no handicap. */
export function handicapNote(race, seat) {
  const { field, usual, note } = kindOf(race).handicap;
  return seat[field] !== usual && note(seat[field]);
}
