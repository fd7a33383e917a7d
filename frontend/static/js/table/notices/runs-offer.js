// A player who tries to move part of a column has learnt other rules. In a free game, this offers them once.

import { cardMoves, isRun, sourceOf } from "../../game/rules.js";
import { boot, ruleSet } from "../../lib/boot.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { defaultTitle } from "../../modes/registry.js";
import { preferences, setPreferences } from "../../player/preferences.js";
import { dealOf } from "../../sharing/deal-address.js";

/** @import {GameSession} from "../session/game-session.js" */

/** The first rule set that allows runs, if this is a classic game that could be played that way. */
function rulesWithRuns(/** @type {GameSession} */ { game, access }) {
  const isFree = !defaultTitle(game) && game.deck && access === "own" && ruleSet(game.rules) === ruleSet();
  return isFree ? Object.values(boot.rule_sets).find(({ runs }) => runs) : undefined;
}

/** For a stuck game: a sentence, if a run could move. */
export function runsNote(/** @type {GameSession} */ session) {
  const rules = rulesWithRuns(session);
  if (!rules || !cardMoves({ ...session.table, rules }).some(isRun)) return "";
  return interpolate(gettext("To move part of a column, pick %(rules)s under “Choose a game” in the menu."), {
    rules: rules.title,
  });
}

/**
 * @param {import("../table-screen.js").TableScreen} screen
 * @param {import("./prompts.js").Prompts} prompts
 */
export function connectRunsOffer(screen, prompts) {
  screen.input.onRefusal = (intentOn) => {
    const { session } = screen;
    const rules = session && !preferences.taught.includes("runs") && rulesWithRuns(session);
    const run = rules && intentOn({ ...session.table, rules }).moves.find(isRun);
    if (!run) return;
    const request = { ...dealOf(session.game), rules: rules.name };
    prompts.show({
      symbol: "info",
      title: gettext("Here a column moves whole."),
      text: interpolate(gettext("The %(rules)s rules allow that move."), { rules: rules.title }),
      named: [sourceOf(run), run[1]],
      action: {
        label: interpolate(gettext("Restart this deal as %(rules)s"), { rules: rules.title }),
        run: () => screen.run(() => screen.navigation.startGame(request)),
      },
    });
    setPreferences({ taught: [...preferences.taught, "runs"] });
  };
}
