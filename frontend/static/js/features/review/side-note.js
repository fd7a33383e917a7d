/** What the note says in a side line: the verdict on a try at a mistake, or else the coach's best move. */

import { describeMoves } from "../../board/move-description.js";
import { isStuck } from "../../game/analysis.js";
import { isWon } from "../../game/rules.js";
import { el } from "../../lib/dom.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { percentText } from "./words.js";

/** @import {Table} from "../../game/rules.js" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {Analysis, Choice} from "./chances.js" */

/** @type {(result: ReturnType<typeof import("./judge-try.js").judgeTry>, choice: Choice, analysis: Analysis) => string} */
export function verdictText(result, choice, analysis) {
  if (!("chance" in result))
    return result.verdict === "unknown"
      ? gettext("The coach did not weigh that move.")
      : gettext("Those turns let cards go by, and that move did not need them.");
  const found = result.verdict === "good";
  if (!analysis.calibrated)
    return found ? gettext("That is better than the move in the game.") : gettext("There is a better move.");
  const text = found
    ? gettext("That gives a %(tried)s chance. The move in the game gave %(played)s.")
    : gettext("That gives a %(tried)s chance. The best move gives %(best)s.");
  return interpolate(text, {
    tried: percentText(analysis, result.chance),
    best: percentText(analysis, choice.chance),
    played: percentText(analysis, choice.played),
  });
}

/** @type {(table: Table, advice: import("../../table/aids/advice-requests.js").Advice | undefined) => Child[]} */
export function outlookText(table, advice) {
  if (isWon(table)) return [gettext("This line wins.")];
  if (isStuck(table)) return [gettext("No card can move. Step back to try another way.")];
  const best = advice?.options[0];
  if (!best) return [gettext("Play any move. Your game does not change.")];
  if (!best.chance) return [gettext("The coach sees no way to win from here.")];
  const move = describeMoves(table, best.moves).join(" ");
  return [el("strong", null, interpolate(gettext("Best: %(move)s"), { move })), best.why];
}
