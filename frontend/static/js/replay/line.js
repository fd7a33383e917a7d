/** A line of moves, as the replay and the review count it. A `count` is how many of its moves have been made. */

import { play, TURN } from "../game/rules.js";

/** @import {Move, Table} from "../game/rules.js" */

export class Line {
  /**
   * @param {Table} opening
   * @param {Move[]} moves
   */
  constructor(opening, moves) {
    this.moves = moves;
    /** The table at each count. */
    this.tables = [opening];
    for (const [count, move] of moves.entries()) this.tables.push(play(this.tables[count], move));
    /** The count just before each card move, and then the end. */
    this.stops = [...moves.flatMap((move, count) => (move === TURN ? [] : [count])), moves.length];
    this.cardMoves = this.stops.length - 1;
  }

  /** The number of the card move that comes next. As in the coach's sentences, stock turns have no number. */
  numberAt(/** @type {number} */ count) {
    return this.stops.findIndex((stop) => stop >= count) + 1;
  }

  /**
   * Where a count lies on a graph, from 0 to 1. Every card move gets the same width, and shares it with the
   * turns that follow it, so that many turns do not crowd out the moves.
   */
  shareAt(/** @type {number} */ count) {
    const starts = this.stops[0] === 0 ? this.stops : [0, ...this.stops];
    const next = starts.findIndex((start) => start >= count);
    if (next <= 0) return 0;
    const [from, to] = [starts[next - 1], starts[next]];
    const moved = this.moves[from] === TURN ? 0 : 1;
    const turns = to - from - moved;
    const part = turns ? moved / 2 + ((1 - moved / 2) * (count - from - moved)) / turns : 1;
    return (next - 1 + part) / (starts.length - 1);
  }
}

/** @type {(line: Pick<Line, "shareAt">, share: number, counts: number[]) => number} Which count is nearest to a place on the graph. */
export function nearest(line, share, counts) {
  const gaps = counts.map((count) => Math.abs(line.shareAt(count) - share));
  return counts[gaps.indexOf(Math.min(...gaps))];
}
