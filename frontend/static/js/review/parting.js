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
  const values = {
    number: index + 1,
    move: own.moves[ownAt] && describeCardMove(own.tables[ownAt], own.moves[ownAt]),
  };
  const text = values.move
    ? gettext("The two games parted at move %(number)s. You played: %(move)s")
    : gettext("The two games parted at move %(number)s. Yours ended there.");
  return { at, text: interpolate(text, values) };
}
