// What levels add to the table: the level's number, and the way on to the next level.

import { boot } from "../../lib/boot.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { casinoDeal } from "./casino.js";

/** @import {Handle, Mode} from "../../../../types/modes.js" */

const title = (/** @type {{level: number | null}} */ { level }) =>
  interpolate(gettext("Level %(number)s"), { number: level ?? 0 });

const playLabel = (/** @type {number} */ number) => interpolate(gettext("Play level %(number)s"), { number });

/** @type {number | undefined} The first level that is not won, as far as this page knows. */
let reached = boot.next?.level;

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
    const all = { label: gettext("All levels"), icon: "levels", href: "/levels" };
    const playing = game?.status !== "won" && game?.level;
    if (playing) {
      const label = interpolate(gettext("New game at level %(number)s"), { number: playing });
      return [{ label, icon: "plus", request: { level: playing } }, all];
    }
    const level = game?.level ? game.level + 1 : reached;
    if (!level || level > boot.limits.levels) return all;
    return [{ label: playLabel(level), icon: "play", request: { level, resume: true } }, all];
  },

  attach(handle) {
    const { session } = handle;
    const isOwnWin = () => session.status === "won" && session.access === "own";
    handle.onOutcome(() => (isOwnWin() ? levelWon(handle) : null));
    handle.onPanel((panel) => {
      if (!isOwnWin()) return;
      const number = session.game.level ?? 0;
      if (number === reached) reached++;
      if (number === boot.limits.levels) panel.addAction(casino(handle));
    });
  },
};

const casino = (/** @type {Handle} */ { startGame }) => ({
  label: gettext("Take on the casino"),
  icon: "spade",
  run: () => startGame(casinoDeal()),
});

function levelWon(/** @type {Handle} */ { session, startGame, showMessage }) {
  const number = session.game.level ?? 0;
  if (number === boot.limits.levels) {
    const run = () => startGame({ difficulty: "medium" });
    return {
      symbol: "star",
      title: gettext("You beat the Demon!"),
      text: gettext(
        "All twelve levels are yours. Medium deals never run out. The casino gives you three passes, and no promise of a win.",
      ),
      newDeal: { label: gettext("Play a Medium deal"), icon: "play", run },
    };
  }
  async function run() {
    await session.saved(); // the next level opens only when the server has the win
    const next = await startGame({ level: number + 1, resume: true });
    if (next?.version) showMessage(gettext("You had already begun this level. Here is where you left it."));
  }
  return {
    title: interpolate(gettext("You won level %(number)s!"), { number }),
    newDeal: { label: playLabel(number + 1), icon: "play", run },
  };
}
