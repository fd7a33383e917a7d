// The three difficulties that the table offers, and the draw at which it deals each.

import { difficultyNames } from "../../lib/i18n.js";

/** Draw 3 is the usual game. Draw 1 shows every card of the stock, which is much of what makes a deal feel easy. */
const USUAL_DRAW = { easy: 1, medium: 3, hard: 3 };

/**
 * A player who chose another draw for the open game's difficulty keeps it for all three.
 * @param {import("./game-session.js").GameSession | null} session
 */
export function difficulties(session) {
  const open = session?.game.difficulty;
  const ownDraw = open && session.table.draw !== USUAL_DRAW[open] ? session.table.draw : null;
  return Object.entries(USUAL_DRAW).map(([difficulty, draw]) => ({
    name: difficultyNames()[difficulty],
    request: { difficulty, draw: ownDraw ?? draw },
  }));
}
