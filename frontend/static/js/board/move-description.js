// Describes a card move for the coach, a lesson or a review: which piles to mark, and what to say.

import { movingCards, sourceOf, targetOf } from "../game/rules.js";
import { gettext, interpolate, ngettext } from "../lib/i18n.js";
import { cardName, pileName } from "./labels.js";

/** @import {Move, Table} from "../game/rules.js" */

/** @type {(table: Table, move: Move) => {move: Move, from: string[], to: string[], whole: boolean}} The piles to mark for a card move. */
export const marksFor = (table, move) => ({
  move,
  from: [sourceOf(move)],
  to: [targetOf(table, move)],
  whole: movingCards(table, move).length > 1,
});

/** @type {(table: Table, move: Move) => string} Such as "5 of clubs to Column 2." */
export function describeCardMove(table, move) {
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
