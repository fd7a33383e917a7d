/** The analysis in a player's words. */

import { cardName } from "../../board/labels.js";
import { describeCardMove } from "../../board/move-description.js";
import { lastMove } from "../../game/history.js";
import { TURN } from "../../game/rules.js";
import { formatPercent } from "../../lib/format.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { nextMoveText, placeText } from "../../replay/replay.js";

/** @import {Move, Table} from "../../game/rules.js" */
/** @import {Analysis, Choice} from "./chances.js" */
/** @import {Line} from "../../replay/line.js" */

export const gradeName = (/** @type {Choice} */ { grade }) =>
  ({
    forced: gettext("Only move"),
    best: gettext("Best move"),
    good: gettext("Good move"),
    inaccuracy: gettext("Inaccuracy"),
    mistake: gettext("Mistake"),
    blunder: gettext("Blunder"),
  })[grade];

/** @type {(line: Line, choice: Choice) => string} */
export const moveName = (line, { index }) =>
  line.moves[index] === TURN
    ? placeText(line, index)
    : interpolate(gettext("Move %(number)s"), { number: line.numberAt(index) });

export const luckName = (/** @type {Choice} */ { luck }) =>
  luck < 0 ? gettext("Bad luck") : gettext("Good luck");

/** @type {(analysis: Analysis | undefined, chance: number) => string} Empty under rules where the coach's chances are rough. */
export const percentText = (analysis, chance) => (analysis?.calibrated ? formatPercent(chance) : "");

/** @type {(analysis: Analysis | undefined, chance: string) => string} Unless the game was won, the hidden cards may have left no win. */
export const toWinText = (analysis, chance) =>
  interpolate(
    analysis?.summary.kind === "won"
      ? gettext("%(chance)s to win")
      : gettext("%(chance)s to win, on what you could know"),
    { chance },
  );

/** @type {(analysis: Analysis | undefined, choice: Choice) => string} */
export const changeText = (analysis, { chance, played }) =>
  analysis?.calibrated
    ? interpolate(gettext("%(before)s → %(after)s"), {
        before: formatPercent(chance),
        after: formatPercent(played),
      })
    : "";

/** With limited passes a look through the stock has a price, so the coach knows only the cards that were turned. */
export const knowledgeText = (/** @type {Table} */ { redeals }) =>
  redeals === null
    ? gettext("Chances use the table and the order of the stock, which one look through it shows.")
    : gettext("Chances use only the cards that you could see.");

/** @type {(line: Line, choice: Choice) => string} What the player did, without a word of what was better. */
export const playedText = (line, { index }) =>
  line.moves[index] === TURN
    ? gettext("The stock was turned past a better move.")
    : nextMoveText(line, index);

/** @type {(analysis: Analysis | undefined, choice: Choice) => string} */
export function luckText(analysis, { turned_up, played, luck }) {
  const values = {
    card: cardName(turned_up ?? "?"),
    before: formatPercent(played),
    after: formatPercent(played + luck),
  };
  if (!analysis?.calibrated) return interpolate(gettext("The reserve turns up the %(card)s."), values);
  const text =
    luck < 0
      ? gettext("The reserve turns up the %(card)s, and the chance falls from %(before)s to %(after)s.")
      : gettext("The reserve turns up the %(card)s, and the chance rises from %(before)s to %(after)s.");
  return interpolate(text, values);
}

/** @type {(start: Table, moves: Move[]) => string} */
export function betterText(start, moves) {
  const { table, move } = lastMove(start, moves);
  const values = { move: describeCardMove(table, move), turns: moves.length - 1 };
  const text = values.turns
    ? ngettext(
        "Better: %(turns)s turn of the stock, then %(move)s",
        "Better: %(turns)s turns of the stock, then %(move)s",
        values.turns,
      )
    : gettext("Better: %(move)s");
  return interpolate(text, values);
}
