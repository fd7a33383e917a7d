/** Which puzzles a player is working through. It is kept in the address, so that a reload goes on with the same kind. */

import { api } from "../net/api.js";
import { goTo } from "../widgets/buttons.js";

/** @typedef {import("../../../types/api").components["schemas"]["Puzzle"]} Puzzle */
/** @typedef {{theme?: string, own?: boolean}} Kind The body for `POST /puzzles/next`. */

/** @type {(kind: Kind) => Promise<Puzzle>} */
export const nextPuzzle = (kind) => api("POST", "/puzzles/next", kind);

/** @type {(puzzle: {id: string}, kind?: Kind) => string} */
export const addressOf = ({ id }, { theme } = {}) =>
  `/puzzles/${id}${theme ? `?${new URLSearchParams({ theme })}` : ""}`;

export const startPuzzles = async (/** @type {Kind} */ kind) => goTo(addressOf(await nextPuzzle(kind), kind));

/** @type {(puzzle: Puzzle) => Kind} */
export function kindOf({ game, theme }) {
  if (game) return { own: true };
  return new URLSearchParams(location.search).get("theme") === theme ? { theme } : {};
}
