/** Par in words. */

import { formatMoves } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";

/** @typedef {import("../../../../types/api").components["schemas"]["Par"]} Par */

export const parText = (/** @type {Par} */ par) =>
  interpolate(gettext("Par is %(moves)s"), { moves: formatMoves(par.card_moves) });

/** @type {(game: {status: string, card_moves: number}, par: Par | null) => string} Empty unless the game is won. */
export function againstPar({ status, card_moves }, par) {
  if (!par || status !== "won") return "";
  const over = card_moves - par.card_moves;
  if (!over) return gettext("level with par");
  const text = over > 0 ? gettext("%(count)s over par") : gettext("%(count)s under par");
  return interpolate(text, { count: Math.abs(over) });
}

/** @type {(par: Par) => string} */
export const parMeaning = ({ proven }) =>
  proven
    ? gettext("Par is the shortest possible win, with every card known.")
    : gettext("Par is the shortest win that the solver found, with every card known.");
