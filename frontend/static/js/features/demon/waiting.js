// Tells a player why nothing is happening: they have no card to move, or their rivals have gone.

import { TURN } from "../../game/rules.js";
import { isolated } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { isStuck } from "./rules.js";
import { hasLeft, isAlone } from "./seat-tag.js";

/** @import {DemonScreen} from "./screen.js" */

/** @type {(screen: DemonScreen, hasLooked: boolean) => string} */
function advice({ match, round, seat }, hasLooked) {
  if (seat === null || match.round.over) return "";
  if (isAlone(match))
    return gettext("Everyone else has left, so you win. Play on, or end the match in the menu.");
  return hasLooked && isStuck(round, seat) ? gettext("None of your cards can move until a rival plays.") : "";
}

export function connectWaiting(/** @type {DemonScreen} */ screen) {
  if (screen.match.practice) return;
  let gone = screen.match.seats.map(hasLeft);
  /** The player has been through the stock, so they could have seen this for themselves. */
  let hasLooked = false;
  screen.onChange((change) => {
    if (change.kind === "tick") return;
    const { match, round, seat } = screen;
    if (change.kind === "deal") hasLooked = false;
    if (change.kind === "play" && change.move === TURN) hasLooked ||= !round.tables[seat ?? 0].turned;
    screen.prompt(advice(screen, hasLooked));
    const leaver = match.seats.find((each, index) => hasLeft(each) && !gone[index] && !each.you);
    gone = match.seats.map(hasLeft);
    if (leaver && !isAlone(match))
      screen.showMessage(interpolate(gettext("%(name)s left the match."), { name: isolated(leaver.name) }));
  });
}
