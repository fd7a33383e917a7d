// What a first-timer is told next, as pure functions of the round and of what they have done so far.

import { movingCards, TURN } from "../../game/rules.js";
import { arrivals, fitsHome, legalMoves, pileFor } from "./rules.js";

/** @import {Card, Move} from "../../game/rules.js" */
/** @import {Round} from "./rules.js" */
/** @typedef {"ace" | "shared" | "column" | "stock"} Lesson */

/** @type {Lesson[]} */
const LESSONS = ["ace", "shared", "column", "stock"];

/** @type {(round: Round, seat: number, move: Move) => Lesson | undefined} What a legal move is an example of. */
export function lessonOf({ tables, foundations, owners }, seat, move) {
  if (move === TURN || move[0] === "w") return "stock";
  if (move[1] !== "f") return "column";
  const [card] = movingCards(tables[seat], move);
  if (card[0] === "A") return "ace";
  return owners[pileFor(foundations, card)] === seat ? undefined : "shared";
}

/** @type {(round: Round, seat: number) => Move[]} Best first. Moving part of a column gains nothing, and is left out. */
export function usefulMoves(round, seat) {
  const rank = (/** @type {Move} */ move) =>
    move === TURN ? 3 : move[1] === "f" ? 0 : move[0] === "w" ? 2 : 1;
  return legalMoves(round, seat)
    .filter((move) => !move.includes(":"))
    .sort((a, b) => rank(a) - rank(b));
}

/**
 * The first new lesson that can be tried now. The stock's waits until nothing else can move.
 * @type {(round: Round, seat: number, learned: Set<Lesson>) => {lesson: Lesson, move: Move} | undefined}
 */
export function nextLesson(round, seat, learned) {
  const useful = usefulMoves(round, seat);
  const moves = useful.length > 1 ? useful.filter((move) => move !== TURN) : useful;
  for (const lesson of LESSONS) {
    const move = !learned.has(lesson) && moves.find((each) => lessonOf(round, seat, each) === lesson);
    if (move) return { lesson, move };
  }
  return undefined;
}

/**
 * A card that one seat played while another could have, so that the other is now too late.
 * @type {(before: Round, after: Round) => {card: Card, seat: number} | undefined}
 */
export function contested(before, after) {
  const couldPlay = (/** @type {number} */ seat, /** @type {Card} */ card) =>
    legalMoves(before, seat).some(
      (move) => move[1] === "f" && movingCards(before.tables[seat], move)[0] === card,
    );
  return arrivals(before, after).find(
    ({ card, seat }) =>
      !fitsHome(after.foundations, card) &&
      before.tables.some((_, other) => other !== seat && couldPlay(other, card)),
  );
}
