/** Steps or plays through a line of moves on a view-only board. */

import { Board } from "../board/board.js";
import { describeCardMove } from "../board/move-description.js";
import { cardsHome, TURN } from "../game/rules.js";
import { el, fill } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { stepChart } from "../widgets/step-chart.js";
import { Line } from "./line.js";
import { Playback } from "./playback.js";

/** @import {Move, Table} from "../game/rules.js" */
/** @import {Graph, Mark} from "./timeline.js" */

const [TURN_MS, CARD_MOVE_MS] = [320, 800];

/** @extends {Playback<Line>} */
export class Replay extends Playback {
  /**
   * Called when the board has been given another table, or the same one afresh. A page that replaces it writes the
   * caption itself.
   * @type {() => void}
   */
  onShow = () => this.#describe();
  #brisk = false;
  #boardElement = el("div", { role: "group", "aria-label": gettext("Cards") });
  board = new Board(this.#boardElement);

  /** The page puts this and `controls` where it likes, and gives this a size. */
  cards = el("div", { class: "replay-cards" }, this.#boardElement);

  /** @param {Table} opening */
  constructor(opening) {
    super(new Line(opening, []));
    this.opening = opening;
  }

  /**
   * @param {Move[]} moves
   * @param {{from?: Table, at?: number, brisk?: boolean, graph?: Graph, mark?: Mark}} [options] The moves start
   *   `from` the opening table, unless another is given. A `brisk` line takes a run of stock turns as one step, and
   *   its cards always fly to their places. Unless it is given another, the graph shows the cards home.
   */
  load(moves, { from = this.opening, at = 0, brisk = false, graph, mark } = {}) {
    this.line = new Line(from, moves);
    this.#brisk = brisk;
    this.timeline.draw(this.line, { graph: graph ?? homeGraph(this.line), mark });
    this.go(at);
  }

  play() {
    super.play();
    this.onShow();
  }

  destroy() {
    this.pause();
    this.board.destroy();
  }

  countAfter(/** @type {number} */ by) {
    const { moves } = this.line;
    let count = this.count + by;
    while (this.#brisk && moves[count - 1] === TURN && moves[count] === TURN) count += by;
    return count;
  }

  waitMs() {
    return this.line.moves[this.count] === TURN && !this.#brisk ? TURN_MS : CARD_MOVE_MS;
  }

  show(/** @type {number} */ count) {
    const table = this.line.tables[count];
    const isNear = this.#brisk || Math.abs(count - this.count) === 1 || table === this.board.table;
    super.show(count);
    this.board.show(table, isNear && this.board.table ? "move" : "jump");
    this.timeline.point(count, placeText(this.line, count));
    this.onShow();
  }

  #describe() {
    fill(
      this.caption,
      el("b", null, placeText(this.line, this.count)),
      " ",
      nextMoveText(this.line, this.count),
    );
  }
}

/** @type {(line: Line) => Graph} */
function homeGraph(line) {
  const steps = line.tables
    .map((table, count) => [count, cardsHome(table)])
    .filter(([count, home], _, all) => home !== all[count - 1]?.[1])
    .map(([count, home]) => [line.shareAt(count), home]);
  return { picture: stepChart([{ steps, className: "course", filled: true }], 1), targets: [] };
}

/** @type {(line: Line, count: number) => string} */
export function placeText(line, count) {
  if (count === line.moves.length) return count ? gettext("Last position") : gettext("The deal");
  const values = { number: line.numberAt(count), all: line.cardMoves };
  if (values.number > values.all) return gettext("The last turns");
  const text =
    line.moves[count] === TURN ? gettext("Before move %(number)s") : gettext("Move %(number)s of %(all)s");
  return interpolate(text, values);
}

/** @type {(line: Line, count: number) => string} The move that is about to be made. */
export function nextMoveText({ tables, moves }, count) {
  const [table, move] = [tables[count], moves[count]];
  if (!move) return interpolate(gettext("%(count)s of 52 home."), { count: cardsHome(table) });
  if (move !== TURN) return describeCardMove(table, move);
  return table.turned === table.talon.length ? gettext("Turn the waste over.") : gettext("Turn the stock.");
}
