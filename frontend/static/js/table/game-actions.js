// The ways on from a game.

import { gettext } from "../lib/i18n.js";
import { isCasinoDeal } from "./bar.js";
import { startGame } from "./navigation.js";
import { attempt, say, stage } from "./table-screen.js";

/** @import {Sitting} from "./game-session.js" */

export const LAST_LEVEL = 12;

export const canRetry = (/** @type {Sitting} */ { game, access }) => !game.competing && access !== "watch";

/** A race is reviewed only when it is over. In a game still being played, the review page asks first. */
export const canReview = (/** @type {Sitting} */ { game, access, version }) =>
  access !== "watch" && !(game.race && game.competing) && (version > 0 || game.status !== "playing");

/** The review is of the moves that the server has. */
export const review = (/** @type {Sitting} */ sitting) =>
  attempt(async () => {
    await sitting.saved();
    location.assign(`/games/${sitting.game.id}/review`);
  });

export const retry = (/** @type {Sitting} */ sitting) => attempt(() => startGame({ retry: sitting.game.id }));

/** A new deal of the same kind. A guest has no claim to the owner's level. */
export function dealAnother(/** @type {Sitting} */ sitting) {
  const { level, table } = sitting.game;
  const free = { draw: table.draw, winnable: !isCasinoDeal(sitting.game) };
  return attempt(() => startGame(level && sitting.access === "own" ? { level } : free));
}

/** The level opens only when the server has the win. A game that is under way there is resumed. */
export const playNextLevel = (/** @type {Sitting} */ sitting) =>
  attempt(async () => {
    await sitting.saved();
    const opened = await startGame({ level: (sitting.game.level ?? 0) + 1, resume: true });
    if (opened && stage.sitting?.version)
      say(gettext("You had already begun this level. Here is where you left it."));
  });
