// Points at a card move on the table, and first at each stock turn that leads to it.

import { describeMoves, marksFor } from "../../board/move-description.js";
import { play, TURN } from "../../game/rules.js";

/** @import {Move, Table} from "../../game/rules.js" */
/** @import {Prompt, Prompts} from "../notices/prompts.js" */

/**
 * @param {Prompts} prompts
 * @param {Table} table
 * @param {Move[]} moves stock turns, and then one card move
 * @param {Pick<Prompt, "symbol" | "title" | "action"> & {notes: unknown[]}} words With no `title`, the first step is
 *   the title. `notes` are sentences, and falsy ones are left out.
 */
export function pointAtMove(prompts, table, moves, words) {
  const [first, then] = describeMoves(table, moves);
  // A player who follows the steps has declined the action, and its button would only cover cards.
  const onTurn = () =>
    pointAtMove(prompts, play(table, TURN), moves.slice(1), { ...words, action: undefined });
  prompts.show({
    symbol: words.symbol,
    title: words.title ?? first,
    text: [words.title && first, then, ...words.notes].filter(Boolean).join(" "),
    action: words.action,
    ...(then ? { from: ["stock"], onTurn } : marksFor(table, moves[0])),
  });
}
