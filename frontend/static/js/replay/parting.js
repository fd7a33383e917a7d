/** Finds the card move at which two games on one deal went different ways. Stock turns make no difference. */

import { describeCardMove } from "../board/move-description.js";
import { cardsIn, movingCards } from "../game/rules.js";
import { gettext, interpolate } from "../lib/i18n.js";

/** @import {Line} from "./line.js" */

/** @type {(line: Line, index: number) => string | undefined} The card, and what it goes on. All gaps are one place. */
function effectOf({ tables, moves, stops }, index) {
  const [table, move] = [tables[stops[index]], moves[stops[index]]];
  return move && movingCards(table, move)[0] + (move[1] === "f" ? "home" : cardsIn(table, move[1]).at(-1));
}

/** @type {(own: Line, other: Line) => number} How many card moves the two have in common, from the start. */
export function sharedMoves(own, other) {
  let index = 0;
  while (effectOf(own, index) && effectOf(own, index) === effectOf(other, index)) index += 1;
  return index;
}

/** @type {(own: Line, other: Line) => {at: number, text: string} | null} `at` is a count on the other line. */
export function partingOf(own, other) {
  const index = sharedMoves(own, other);
  const [at, ownAt] = [other.stops[index], own.stops[index]];
  if (!own.moves[ownAt] && !other.moves[at]) return null;
  const [yours, theirs] = [
    [own, ownAt],
    [other, at],
  ].map((each) => {
    const [line, count] = /** @type {[Line, number]} */ (each);
    return line.moves[count] && describeCardMove(line.tables[count], line.moves[count]);
  });
  let text = gettext(
    "The two games parted at move %(number)s. You played: %(yours)s This game played: %(theirs)s",
  );
  if (!yours) text = gettext("The two games are the same until move %(number)s. Yours ended there.");
  if (!theirs)
    text = gettext("The two games are the same until move %(number)s. This one has gone no further.");
  return { at, text: interpolate(text, { number: index + 1, yours, theirs }) };
}
