// Describes a card move for the coach, a lesson or a review: which piles to mark, and what to say.

import { movingCards, play, sourceOf, TURN, targetOf } from "../game/rules.js";
import { gettext, interpolate, ngettext } from "../lib/i18n.js";
import { cardName, pileName } from "./labels.js";

/** @import {Move, Table} from "../game/rules.js" */

/** @type {(table: Table, move: Move) => {move: Move, from: string[], to: string[], counts: Record<string, number>}} The cards to mark for a move. */
export const marksFor = (table, move) => ({
  move,
  from: [sourceOf(move)],
  to: move === TURN ? [] : [targetOf(table, move)],
  counts: { [sourceOf(move)]: movingCards(table, move).length },
});

/** @type {(table: Table, move: Move) => string} Such as "5 of clubs to Column 2." Where the stock is unknown, the coach's move can be a turn. */
export function describeCardMove(table, move) {
  if (move === TURN) return gettext("Turn the stock.");
  const cards = movingCards(table, move);
  const values = { card: cardName(cards[0]), count: cards.length - 1, pile: pileName(targetOf(table, move)) };
  if (move[1] === "f") return interpolate(gettext("%(card)s to its foundation."), values);
  if (cards.length === 1) return interpolate(gettext("%(card)s to %(pile)s."), values);
  const text = ngettext(
    "%(card)s and %(count)s more card to %(pile)s.",
    "%(card)s and %(count)s more cards to %(pile)s.",
    values.count,
  );
  return interpolate(text, values);
}

/** @type {(table: Table, moves: Move[]) => string[]} One sentence for the turns, if any, and one for the card move. */
export function describeMoves(table, moves) {
  const count = moves.length - 1;
  const move = describeCardMove(moves.slice(0, -1).reduce(play, table), moves[count]);
  if (!count) return [move];
  const turns = ngettext("Turn the stock once.", "Turn the stock %(count)s times.", count);
  return [interpolate(turns, { count }), interpolate(gettext("Then: %(move)s"), { move })];
}
