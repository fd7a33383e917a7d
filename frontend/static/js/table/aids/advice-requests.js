// Fetches the coach's advice for the table on screen: one request at a time, and never twice for the same table.

/** @import {Table} from "../../game/rules.js" */
/** @import {ApiError} from "../../net/api.js" */
/** @typedef {import("../../../../types/api.js").components["schemas"]["Advice"]} Advice */
/** @typedef {Advice["options"][number]} Option */

/** A table is asked about once it has stayed this long, so a run of taps on the stock sends nothing. */
const SETTLE_MS = 250;
const LONGEST_RETRY_MS = 15_000;
const TABLES_KEPT = 200;

/** Leaves out the face-down reserve cards, which a contest reveals as it goes. */
const keyOf = (/** @type {Table} */ { columns, reserve, talon, turned, redeals }) =>
  JSON.stringify([columns, reserve.length, reserve.at(-1), talon, turned, redeals]);

export class AdviceRequests {
  /** @type {ApiError | null} Why the last request failed. A temporary failure is tried again. */
  error = null;
  /** @type {Map<string, Advice>} */
  #answers = new Map();
  /** The table that the timer is running for. */
  #wanted = "";
  #timer = 0;
  /** True during a request, and during the pause after one that failed. */
  #busy = false;
  #failures = 0;
  #stopped = false;
  #session;
  #request;
  #onResult;

  /**
   * @param {Pick<import("../session/game-session.js").GameSession, "table" | "version" | "saved" | "refresh">} session
   * @param {() => Promise<Advice>} request
   * @param {() => void} onResult called after each answer or failure
   */
  constructor(session, request, onResult) {
    this.#session = session;
    this.#request = request;
    this.#onResult = onResult;
  }

  /** The advice for the table as it is now, if that has arrived. */
  get advice() {
    return this.#answers.get(keyOf(this.#session.table));
  }

  /** Call it whenever the table may have changed. */
  update() {
    const key = keyOf(this.#session.table);
    if (this.#busy || this.#stopped || key === this.#wanted) return;
    this.#wanted = key;
    clearTimeout(this.#timer);
    if (!this.advice) this.#timer = setTimeout(() => this.#ask(), SETTLE_MS);
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  async #ask() {
    this.#busy = true;
    try {
      await this.#fetch();
      [this.error, this.#failures] = [null, 0];
      this.#resume();
    } catch (error) {
      this.error = /** @type {ApiError} */ (error);
      const wait = this.error.retryAfter * 1000 || Math.min(LONGEST_RETRY_MS, 1000 * 2 ** this.#failures++);
      if (this.error.temporary) this.#timer = setTimeout(() => this.#resume(), wait);
    }
    if (!this.#stopped) this.#onResult();
  }

  #resume() {
    [this.#busy, this.#wanted] = [false, ""];
    this.update();
  }

  async #fetch() {
    const session = this.#session;
    await session.saved();
    if (this.#stopped || this.advice) return;
    const { version, table } = session;
    const answer = await this.#request();
    // The server answers for its own latest table, which a later move or another screen may have changed.
    if (answer.version === version) this.#answers.set(keyOf(table), answer);
    else if (answer.version > session.version) await session.refresh();
    if (this.#answers.size > TABLES_KEPT) this.#answers.delete([...this.#answers.keys()][0]);
  }
}
