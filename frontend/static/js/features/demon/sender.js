// Posts a player's unconfirmed moves, one request at a time, until the server has them all.

import { ApiError } from "../../net/api.js";

/** @import {OwnMoves, Request} from "./own-moves.js" */
/**
 * @template Race
 * @typedef {object} Line
 * @property {(request: Request) => Promise<Race>} post
 * @property {(race: Race) => void} onRace must hand the snapshot to the moves
 * @property {(error: ApiError) => void} onRefusal the moves are given up
 * @property {(reached: boolean) => void} onStatus
 */

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 2000;
/** A request that is lost with its network holds up every later move, and a round is short. */
export const PATIENCE_MS = 4000;

/** @type {<Answer>(answer: Promise<Answer>) => Promise<Answer>} */
const inTime = (answer) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new ApiError(0, null)), PATIENCE_MS);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/** @template Race */
export class Sender {
  #busy = false;
  #failures = 0;
  #repeats = 0;
  #timer = 0;
  #moves;
  #line;

  /**
   * @param {OwnMoves} moves
   * @param {Line<Race>} line
   */
  constructor(moves, line) {
    this.#moves = moves;
    this.#line = line;
  }

  /** Call it after each move. It never hurries a retry. */
  async send() {
    if (this.#busy || this.#timer) return;
    this.#busy = true;
    try {
      while (this.#moves.request && !this.#timer) await this.#post(this.#moves.request);
    } finally {
      this.#busy = false;
    }
    if (!this.#timer) this.#line.onStatus(true);
  }

  async #post(/** @type {Request} */ request) {
    let refusal;
    try {
      this.#line.onRace(await inTime(this.#line.post(request)));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.temporary) return this.#retryLater(error);
      if (error.body.race) this.#line.onRace(error.body.race);
      refusal = error;
    }
    this.#failures = 0;
    // A request that twice changes nothing would get the same answer for ever.
    const next = this.#moves.request;
    const repeats =
      next?.round === request.round && next.version === request.version && next.moves[0] === request.moves[0];
    this.#repeats = repeats ? this.#repeats + 1 : 0;
    if (this.#repeats < 2) return;
    this.#repeats = 0;
    this.#moves.clear();
    this.#line.onRefusal(refusal ?? new ApiError(0, null));
  }

  #retryLater(/** @type {ApiError} */ { retryAfter }) {
    const wait = 1000 * retryAfter || Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** this.#failures++);
    this.#line.onStatus(false);
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.send();
    }, wait);
  }
}
