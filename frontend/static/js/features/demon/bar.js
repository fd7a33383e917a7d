// The bar above the cards: the round, the player's points, and whatever is urgent.

import { byId, setText } from "../../lib/dom.js";
import { formatSigned, gettext, interpolate } from "../../lib/i18n.js";
import { isStuck, points } from "./rules.js";

/** @import {DemonScreen} from "./screen.js" */

/** The warning comes this long before a round with no scoring ends. */
const WARNING_SECONDS = 15;
/** A player who can only wait is told sooner how long for. */
const STUCK_WARNING_SECONDS = 45;

/** @type {(match: {round: {number: number, of: number}, practice?: boolean}) => string} */
export const roundName = ({ round, practice }) =>
  practice
    ? gettext("Practice round")
    : interpolate(gettext("Round %(number)s of %(all)s"), { number: round.number, all: round.of });

/** @returns {number} the seconds left, once they are few enough for a warning; otherwise 0 */
export function quietSeconds(/** @type {DemonScreen} */ { feed, match: { round }, round: cards, seat }) {
  const seconds = round.over || !round.quiet_until ? Infinity : feed.secondsUntil(round.quiet_until);
  const waits = seconds <= STUCK_WARNING_SECONDS && seat !== null && isStuck(cards, seat);
  return waits || seconds <= WARNING_SECONDS ? Math.max(1, seconds) : 0;
}

export const quietText = (/** @type {number} */ seconds) =>
  interpolate(gettext("Nobody is scoring. The round ends in %(seconds)s s."), { seconds });

/** @type {(screen: DemonScreen, isLive: () => boolean) => void} */
export function connectBar(screen, isLive) {
  screen.onChange(() => {
    const { match, seat, round, reached } = screen;
    const quiet = quietSeconds(screen);
    const offline = !reached || !isLive();
    setText("round", seat === null ? `${roundName(match)} · ${gettext("Watching")}` : roundName(match));
    setText("urgent", offline ? gettext("Reconnecting…") : quiet ? quietText(quiet) : "");
    byId("score").hidden = seat === null;
    byId("table").dataset.round = String(match.round.number);
    if (seat === null) return;
    const earlier = match.seats[seat].scores.slice(0, match.round.number - 1);
    setText("points", formatSigned(points(round.tables[seat])));
    setText("total", formatSigned(earlier.reduce((sum, score) => sum + score, points(round.tables[seat]))));
    byId("total-figure").hidden = match.round.number === 1;
  });
}
