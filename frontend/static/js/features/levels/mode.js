// What levels add to the table: the level's number, and the way on to the next level.

import { boot } from "../../lib/boot.js";
import { gettext, interpolate } from "../../lib/i18n.js";

/** @import {Handle, Mode} from "../../../../types/modes.js" */

const title = (/** @type {{level: number | null}} */ { level }) =>
  interpolate(gettext("Level %(number)s"), { number: level ?? 0 });

/** @type {Mode} */
export default {
  title,
  listTitle: title,
  filterLabel: gettext("Levels"),
  isGrandWin: ({ level }) => level === boot.limits.levels,
  // A guest may not have reached the owner's level.
  newDealRequest: ({ game, access }) => (access === "own" ? { level: game.level } : null),

  newGameButton(session) {
    const game = session?.access === "own" ? session.game : null;
    const level = game?.level
      ? Math.min(boot.limits.levels, game.level + Number(game.status === "won"))
      : boot.next?.level;
    const label = interpolate(gettext("New deal at level %(number)s"), { number: level });
    return level ? { label, icon: "levels", request: { level } } : null;
  },

  attach(handle) {
    const { session } = handle;
    handle.onOutcome(() => (session.status === "won" && session.access === "own" ? levelWon(handle) : null));
  },
};

function levelWon(/** @type {Handle} */ { session, startGame, showMessage }) {
  const number = session.game.level ?? 0;
  if (number === boot.limits.levels) {
    const run = () => startGame({ draw: 3, winnable: false });
    return {
      symbol: "star",
      title: gettext("You beat the Demon!"),
      text: gettext(
        "All twelve levels are yours. Only the casino is left: any deal, and no promise of a win.",
      ),
      newDeal: { label: gettext("Take on the casino"), icon: "spade", run },
    };
  }
  async function run() {
    await session.saved(); // the next level opens only when the server has the win
    const next = await startGame({ level: number + 1, resume: true });
    if (next?.version) showMessage(gettext("You had already begun this level. Here is where you left it."));
  }
  const label = interpolate(gettext("Play level %(number)s"), { number: number + 1 });
  return {
    title: interpolate(gettext("You won level %(number)s!"), { number }),
    newDeal: { label, icon: "play", run },
  };
}
