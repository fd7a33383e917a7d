/** Decides whether the move that a player tries in the review is a good one. */

import { lastMove } from "../../game/history.js";
import { cardsIn, movingCards, TURN } from "../../game/rules.js";
import { turnsToReach } from "../../game/stock.js";

/** @import {Move, Table} from "../../game/rules.js" */
/** @import {Option} from "./chances.js" */

/** @type {(start: Table, moves: Move[]) => string} The card and its place, however many turns came first. All gaps are the same place. */
function cardAndPlace(start, moves) {
  const { table, move } = lastMove(start, moves);
  const isGap = move[1] !== "f" && !cardsIn(table, move[1]).length;
  return movingCards(table, move)[0] + (isGap ? "gap" : move[1]);
}

/**
 * @param {Table} start
 * @param {Option[]} options every card move on that table
 * @param {Move[]} tried stock turns, and then one card move
 * @returns {{verdict: "good" | "worse", chance: number} | {verdict: "needless-turns" | "unknown"}}
 */
export function judgeTry(start, options, tried) {
  // Where the stock is unknown, one turn is itself an option.
  const turn = options.find(({ moves }) => moves.join() === TURN);
  if (turn && tried[0] === TURN) return { verdict: turn.good ? "good" : "worse", chance: turn.chance };
  const option = options.find(
    (each) => each !== turn && cardAndPlace(start, each.moves) === cardAndPlace(start, tried),
  );
  if (!option) return { verdict: "unknown" };
  // The option's chance is that of making the move at once, with every stock card still to come.
  const { table, move } = lastMove(start, tried);
  if (move[0] !== "w" && turnsToReach(table).size < turnsToReach(start).size)
    return { verdict: "needless-turns" };
  return { verdict: option.good ? "good" : "worse", chance: option.chance };
}
