// Points at a card move on the table. A tap on the prompt turns the stock to the card, and the next tap plays it.

import { describeMoves, marksFor } from "../../board/move-description.js";
import { smallCard } from "../../board/small-card.js";
import { turnsText } from "../../board/stock-text.js";
import { lastMove } from "../../game/history.js";
import { movingCards, play, TURN } from "../../game/rules.js";
import { pgettext } from "../../lib/pgettext.js";

/** @import {Move, Table} from "../../game/rules.js" */
/** @import {Prompt, Prompts} from "../notices/prompts.js" */

/** @type {(moves: Move[]) => {moves: Move[], label: string}} What one tap plays: all the turns or, after them, the card. */
export function nextStep(moves) {
  const turns = moves.filter((move) => move === TURN);
  return turns.length
    ? { moves: turns, label: turnsText(turns.length) }
    : { moves, label: pgettext("a card", "Play") };
}

/**
 * @param {Prompts} prompts
 * @param {Table} table
 * @param {Move[]} moves stock turns, and then one card move
 * @param {Pick<Prompt, "symbol" | "title" | "action"> & {notes: unknown[]}} words With no `title`, the first step is
 *   the title. `notes` are sentences, and falsy ones are left out.
 * @param {boolean} [inPlace] the player has just followed the first steps
 */
export function pointAtMove(prompts, table, moves, words, inPlace = false) {
  const [first, then] = describeMoves(table, moves);
  const last = lastMove(table, moves);
  const marks = marksFor(last.table, last.move);
  const card = last.move === TURN ? null : movingCards(last.table, last.move)[0];
  /** @param {number} count */
  function onTurn(count) {
    if (count >= moves.length) return prompts.hide();
    // A player who follows the steps has declined the action, and a second tap must not land on its button.
    const turned = moves.slice(0, count).reduce(play, table);
    pointAtMove(prompts, turned, moves.slice(count), { ...words, action: undefined }, true);
  }
  const prompt = {
    symbol: words.symbol,
    title: words.title ?? first,
    text: [words.title && first, then, ...words.notes].filter(Boolean).join(" "),
    action: words.action,
    step: { ...nextStep(moves), picture: smallCard(card), spoken: first },
    // Both steps keep off the same cards, so the prompt stays where it is between them.
    named: then || inPlace ? ["stock", "waste", ...marks.to] : [],
    ...(then ? { from: ["stock"], onTurn } : marks),
  };
  prompts.show(prompt, inPlace);
}
