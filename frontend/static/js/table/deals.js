// The ways on from a game.

import { attempt } from "./stage.js";
import { startGame } from "./visits.js";

/** @import {Sitting} from "./sitting.js" */

export const LAST_LEVEL = 12;

/** The server's own seeds are 128 bits in hexadecimal. One of those that was never proven came from "any deal". */
export const isCasinoDeal = (/** @type {Sitting} */ { game }) =>
  !game.winnable && /^[0-9a-f]{32}$/.test(game.seed ?? "");

export const canRetry = (/** @type {Sitting} */ { game, access, gone }) =>
  !game.competing && access !== "watch" && !gone;

export const retry = (/** @type {Sitting} */ sitting) => attempt(() => startGame({ retry: sitting.game.id }));

/** A new deal of the same kind. A guest has no claim to the owner's level. */
export function dealAnother(/** @type {Sitting} */ sitting) {
  const { level, table } = sitting.game;
  const free = { draw: table.draw, winnable: !isCasinoDeal(sitting) };
  return attempt(() => startGame(level && sitting.access === "own" ? { level } : free));
}

/** The level opens only when the server has the win. */
export const playNextLevel = (/** @type {Sitting} */ sitting) =>
  attempt(async () => {
    await sitting.saved();
    await startGame({ level: (sitting.game.level ?? 0) + 1 });
  });
