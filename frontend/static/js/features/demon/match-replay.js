// Plays back the whole table of a finished match, one round at a time, at the pace at which it was played.

import { describeCardMove } from "../../board/move-description.js";
import { el, fill } from "../../lib/dom.js";
import { formatClock, isolated } from "../../lib/format.js";
import { formatSigned, gettext } from "../../lib/i18n.js";
import { Playback } from "../../replay/playback.js";
import { stepChart } from "../../widgets/step-chart.js";
import { colourOf } from "../races/seats.js";
import { roundHeadline } from "./round-end.js";
import { points } from "./rules.js";
import { shortName } from "./seat-tag.js";
import { TableView } from "./table-view.js";

/** @import {Race} from "../races/feed.js" */
/** @import {RoundLog} from "./round-log.js" */

/** A longer wait, with nobody moving, would look like a fault. */
const LONGEST_WAIT_MS = 5000;
/** The best seat's line stays just under the top of the chart. */
const CHART_HEIGHT = 50;

/** @extends {Playback<RoundLog>} */
export class MatchReplay extends Playback {
  #race;
  #view;

  /**
   * @param {HTMLElement} root for the cards; CSS must give it a size
   * @param {Race} race
   * @param {RoundLog} round
   */
  constructor(root, race, round) {
    super(round);
    this.#race = race;
    this.#view = new TableView(root, race);
  }

  /** Pauses at the round's deal. */
  load(/** @type {RoundLog} */ round) {
    this.line = round;
    const most = Math.max(1, ...round.states[round.moves.length].tables.map(({ home }) => home));
    const lines = this.#race.seats.map((seat, index) => ({
      steps: round.courseOf(index).map(([share, home]) => [share, (CHART_HEIGHT * home) / most]),
      className: colourOf(this.#race, seat),
    }));
    this.timeline.draw(round, { graph: { picture: stepChart(lines, 1), targets: [] } });
    this.go(0);
  }

  waitMs() {
    return Math.min(LONGEST_WAIT_MS, this.line.msAt(this.count + 1) - this.line.msAt(this.count));
  }

  show(/** @type {number} */ count) {
    const { line } = this;
    const follows = this.#view.round === line.states[count - 1];
    super.show(count);
    this.#view.show(line.states[count], follows ? "move" : "jump");
    const clock = formatClock(line.msAt(count) / 1000);
    this.timeline.point(count, clock);
    fill(this.caption, el("b", null, clock), " ", this.#describe());
  }

  /** A playing replay keeps the last card move in view, since the turns come too fast to read. */
  #describe() {
    const { line, count } = this;
    if (count === line.moves.length) return this.#outcome();
    const last = this.playing ? line.stops.filter((stop) => stop <= count).at(-1) : count;
    if (!last) return gettext("The deal");
    const { seat, move } = line.moves[last - 1];
    const who = this.#race.seats[seat];
    const name = el("bdi", { class: `mover ${colourOf(this.#race, who)}` }, shortName(this.#race, who));
    return [name, " · ", describeCardMove(line.states[last - 1].tables[seat], move)];
  }

  #outcome() {
    const race = this.#race;
    const { tables } = this.line.states[this.count];
    const out = tables.findIndex(({ reserve }) => !reserve.length);
    const scores = race.seats.map(
      (seat, index) => `${isolated(shortName(race, seat))}\u00a0${formatSigned(points(tables[index]))}`,
    );
    return [roundHeadline(race, out < 0 ? null : out), ...scores].join(" · ");
  }
}
