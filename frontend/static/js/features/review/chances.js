/** Reads the fair coach's analysis: its mistakes, its luck, and how the winning chance went. */

import { TURN } from "../../game/rules.js";

/** @import {Line} from "../../replay/line.js" */
/** @typedef {import("../../../../types/api").components["schemas"]["TriedOption"]} Option */
/** @typedef {import("../../../../types/api").components["schemas"]["Choice"]} Choice */
/** @typedef {import("../../../../types/api").components["schemas"]["Analysis"]} Analysis */
/** @typedef {{share: number, chance: number, cause?: "mistake" | "luck", at?: number}} Point `cause` is why the graph comes to this point, and `at` is the count before that move. */

/** A reserve card is pointed out if it changes the chance by this much. */
const NOTABLE_LUCK = 0.1;

export const isMistake = (/** @type {Choice} */ { grade }) =>
  ["inaccuracy", "mistake", "blunder"].includes(grade);

/** @type {(choice: Choice, analysis: Analysis) => boolean} */
export const hadLuck = ({ turned_up, luck, index }, { summary }) =>
  turned_up !== null &&
  (Math.abs(luck) >= NOTABLE_LUCK || (summary.kind === "bad_luck" && summary.index === index && luck < 0));

/** Card moves and runs of stock turns, in the order of play. */
export const judged = (/** @type {Analysis} */ { choices, passes }) =>
  [...choices, ...passes].sort((a, b) => a.index - b.index);

/** @type {(analysis: Analysis, count: number) => number} The winning chance with this many moves made. */
export const chanceAt = (analysis, count) =>
  judged(analysis).find(({ index }) => index >= count)?.chance ?? analysis.chance;

/** @type {(analysis: Analysis, review: import("./findings.js").Review) => number} The highest chance of a table that is proven lost. */
export function chanceWhenLost(analysis, { verdict, deal, losing_move }) {
  if (verdict !== "lost") return 0;
  const losing = deal === "lost" ? -1 : (losing_move ?? Infinity);
  const later = judged(analysis).filter(({ index }) => index >= losing);
  return Math.max(analysis.chance, ...later.map((each) => (each.index > losing ? each.chance : each.played)));
}

/** @type {(analysis: Analysis, line: Line) => Point[]} */
export function curveOf(analysis, line) {
  /** @type {Point[]} */
  const points = [{ share: 0, chance: chanceAt(analysis, 0) }];
  for (const choice of judged(analysis)) {
    const { index: at, chance, played, luck } = choice;
    // A move shares its width with the reserve card that it turns up, or with the turns that follow it.
    const next = line.stops.find((stop) => stop > at) ?? at;
    const [from, to] = [line.shareAt(at), line.shareAt(next)];
    const isPass = line.moves[at] === TURN;
    const end = isPass ? to : line.shareAt(at + 1);
    const [mistake, lucky] = [isMistake(choice), hadLuck(choice, analysis)];
    const made = !lucky ? end : mistake ? (from + end) / 2 : from;
    points.push(
      { share: from, chance },
      { share: made, chance: played, ...(mistake && { cause: "mistake", at }) },
    );
    if (lucky) points.push({ share: end, chance: played + luck, cause: "luck", at });
  }
  return [...points, { share: 1, chance: analysis.chance }];
}
