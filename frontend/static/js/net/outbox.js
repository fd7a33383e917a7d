// Holds a game as the server last confirmed it, and sends the moves made since. Both are in local storage, and all
// tabs share them: each reads the record before it acts, because a frozen tab gets no storage events.

import { ApiError, api } from "./api.js";
import { forgetGame, storedGame, storedGames, storeGame } from "./stored-games.js";

/** @import {Refusal, StoredGame} from "./stored-games.js" */
/** @typedef {import("../../../types/api.js").components["schemas"]["Game"]} Game */
/** @typedef {import("../../../types/api.js").components["schemas"]["Access"]} Access */
/** @typedef {Access & {game: Game, offer?: string}} GameWithAccess With an `offer`, the game is not stored yet. */
/** @typedef {Game["may"]["own"][number]} Action */
/** @typedef {{kind: "saved" | "delayed" | "changed"} | {kind: "refused", error: ApiError, neverStored?: boolean}} OutboxEvent */

const GAMES_STORED = 6;
const BATCH_SIZE = 500;
const HOLD_MS = 1900;
const SLOW_SAVE_MS = 1500;
/** Whatever should follow a save, but can do without it, waits this long. */
export const SAVE_WAIT_MS = 2000;
/** Another tab gets this long to send its own moves. */
export const TAKE_OVER_MS = 2 * HOLD_MS;

export class Outbox {
  /** The server does not push a request's result to a socket with the same token. */
  token = crypto.getRandomValues(new Uint32Array(3)).join("");
  /** @type {string[]} The entries that `game` does not show yet. */
  entries = [];
  /** @type {number[]} */
  #ms = [];
  /** @type {Refusal | undefined} */
  #refusal;
  #openedAt = 0;
  /** The record as this tab last saw it. */
  #seen = "";
  /** @type {Game | null} A push that came while entries were waiting. */
  #deferredPush = null;
  /** The server has the entries before this version, though `game` may not show them. */
  #confirmed = 0;
  /** @type {number | null} When the request that is on its way was sent. */
  #sentAt = null;
  /** Another request must follow that one at once. */
  #due = false;
  #holding = false;
  #failures = 0;
  #timer = 0;
  /** @type {(event: OutboxEvent) => void} */
  onEvent = () => {};

  /** @param {GameWithAccess} found */
  constructor({ game, access, owner, offer }) {
    const games = storedGames();
    const record = games.find((other) => other.game.id === game.id);
    /** @type {Access | null} Null once the game is closed to this device. */
    this.rights = { access, owner };
    this.game = game;
    /** Set until the server has stored a game that came with the page. Its moves wait for that. */
    this.offer = offer;
    if (record) {
      this.#seen = JSON.stringify(record);
      this.#load(record);
      if (!this.waiting && game.revision >= record.game.revision) this.game = game;
    }
    for (const old of games.slice(GAMES_STORED)) if (!old.batches.length) forgetGame(old.game.id);
    queueMicrotask(() => this.flush());
  }

  /** Makes this the game that opens when there is no network. */
  markOpened() {
    this.sync();
    this.#openedAt = Date.now();
    this.#store();
  }

  /** @param {Access | null} rights what this device may do from now on */
  setRights(rights) {
    this.sync();
    this.rights = rights;
    this.#store();
    this.onEvent({ kind: "changed" });
  }

  /** The length of the log, counting `entries`. */
  get version() {
    return this.game.version + this.entries.length;
  }

  /** The playing time of `entries`. */
  get ms() {
    return this.#ms.reduce((sum, ms) => sum + ms, 0);
  }

  get waiting() {
    return this.entries.length > 0;
  }

  /** The server lacks some moves, or the game itself. */
  get unsaved() {
    return this.waiting || Boolean(this.offer);
  }

  /** The last try failed, or this one is slow. */
  get overdue() {
    const slow = this.#sentAt !== null && performance.now() - this.#sentAt > SLOW_SAVE_MS;
    return this.waiting && (this.#failures > 0 || slow);
  }

  /**
   * Call `sync` before choosing the entries.
   * @param {string[]} entries
   * @param {number} ms the playing time before the first of them
   * @param {boolean} hold whether they may wait a moment, to share a request with the next ones
   */
  add(entries, ms, hold) {
    this.entries = this.entries.concat(entries);
    this.#ms = this.#ms.concat(entries.map((_, index) => (index ? 0 : ms)));
    this.#store();
    if (this.#failures) this.#due = true;
    // Send in a microtask, so that a move and the automatic finish after it go in one request.
    else if (!hold) queueMicrotask(() => this.flush());
    else if (!this.#holding) this.#flushIn(HOLD_MS);
    this.#holding ||= hold;
  }

  /** Takes in what other tabs have done with this game. */
  sync() {
    const record = storedGame(this.game.id);
    const text = JSON.stringify(record);
    if (text === this.#seen || !record) return;
    this.#seen = text;
    const { game, entries, version, waiting } = this;
    const refusal = (record.refusal?.count ?? 0) > (this.#refusal?.count ?? 0) ? record.refusal : undefined;
    const further = record.game.version + record.batches.flatMap(({ moves }) => moves).length - version;
    // Two tabs wrote at once, and the one that knew less came last.
    if (!refusal && (further || record.game.revision - game.revision) < 0) return this.#store();
    this.#load(record);
    this.#takeOverLater();
    if (refusal && waiting) this.#report({ kind: "refused", error: new ApiError(refusal.status, refusal) });
    else if (this.game.revision !== game.revision || String(this.entries) !== String(entries))
      this.#report({ kind: !further && this.game.version > game.version && waiting ? "saved" : "changed" });
  }

  /** Accepts a game from a push or from another request. */
  receive(/** @type {Game} */ game) {
    this.sync();
    if (!this.waiting) {
      if (game.revision > this.game.revision) this.#adopt(game, { kind: "changed" });
      return;
    }
    if (game.revision >= (this.#deferredPush?.revision ?? 0)) this.#deferredPush = game;
    if (this.#failures || (this.#holding && game.revision > this.game.revision)) this.flush();
  }

  /** Sends the entries now, or straight after the request that is on its way. */
  async flush() {
    this.sync();
    this.#stopTimer();
    this.#due = this.#sentAt !== null;
    if (this.unsaved && !this.#due) await (this.offer ? this.#takeOffer() : this.#send(BATCH_SIZE));
  }

  /** Each tab that shows the game does this. If the browser refuses the cookie, the next request finds that out. */
  async #takeOffer() {
    this.#sentAt = performance.now();
    const answer = await api("POST", "/games", { offer: this.offer }, { skipCookieCheck: true }).then(
      (game) => (game.id === this.game.id ? game : new ApiError(0, null)),
      (error) => error,
    );
    this.sync();
    this.#sentAt = null;
    if (answer instanceof ApiError && answer.temporary) return this.#tryLater(answer);
    [this.offer, this.#failures] = [undefined, 0];
    if (answer instanceof ApiError) return this.#giveUp(answer, true);
    this.#adopt(answer.revision === this.game.revision ? answer : this.game, { kind: "saved" });
    this.flush();
  }

  async #send(/** @type {number} */ most) {
    const { id } = this.game;
    const refusals = this.#refusal?.count;
    const from = Math.max(0, this.#confirmed - this.game.version);
    const version = this.game.version + from;
    const [moves, ms] = [this.entries.slice(from, from + most), this.#ms.slice(from, from + most)];
    this.#due ||= version + moves.length < this.version;
    this.#sentAt = performance.now();
    const body = { version, moves, ms, screen: this.token };
    const answer = await api("POST", `/games/${id}/moves`, body, { keepalive: true }).then(
      (game) => (game.id === id ? game : new ApiError(0, null)), // a proxy can answer in JSON too
      (error) => error,
    );
    this.sync();
    this.#sentAt = null;
    const failed = answer instanceof ApiError;
    if (failed && answer.temporary) return this.#tryLater(answer);
    this.#failures = 0;
    const ahead = answer.body?.game?.version - version;
    if (this.game.version > version || this.#refusal?.count !== refusals) {
      // Another tab had its answer first.
      if (!failed) this.receive(answer);
      this.#due ||= this.game.version < version + moves.length;
    } else if (!failed) this.#confirm(answer, version + moves.length);
    else if (ahead > 0 && ahead < moves.length) {
      // The server may have the first entries already, but recognizes them only if they are sent alone.
      await this.#send(ahead);
      return;
    } else this.#giveUp(answer);
    if (this.#due) this.flush();
    else this.#takeOverLater();
  }

  /** @type {(game: Game, end: number) => void} The server has the entries before version `end`. */
  #confirm(game, end) {
    // A longer log means that another screen has moved. The server will check the later entries against it.
    if (game.version !== end && end < this.version) {
      [this.#confirmed, this.#due] = [end, true];
      return;
    }
    const count = end - this.game.version;
    [this.entries, this.#ms] = [this.entries.slice(count), this.#ms.slice(count)];
    this.#adopt(game, { kind: game.version === end ? "saved" : "changed" });
  }

  #tryLater(/** @type {ApiError} */ error) {
    if (!this.unsaved) return;
    this.#flushIn(error.retryAfter * 1000 || Math.min(8000, 400 * 1.7 ** this.#failures));
    this.#failures += 1;
    this.onEvent({ kind: "delayed" });
  }

  /** The server refused the moves, so they are dropped and its game is used. */
  #giveUp(/** @type {ApiError} */ error, neverStored = false) {
    [this.entries, this.#ms, this.#confirmed] = [[], [], 0];
    this.#refusal = { count: (this.#refusal?.count ?? 0) + 1, status: error.status, error: error.body.error };
    this.#adopt(error.body.game ?? this.game, { kind: "refused", error, neverStored });
  }

  /** Entries that this tab is neither holding nor retrying are another tab's, which may close. */
  #takeOverLater() {
    if (this.waiting && !this.#holding && !this.#failures) this.#flushIn(TAKE_OVER_MS);
  }

  #flushIn(/** @type {number} */ ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), ms);
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#holding = false;
  }

  /** @type {(game: Game, event: OutboxEvent) => void} */
  #adopt(game, event) {
    this.game = game;
    this.#store();
    this.#report(event);
  }

  #report(/** @type {OutboxEvent} */ event) {
    const pushed = this.waiting ? null : this.#deferredPush;
    if (!this.unsaved) {
      this.#stopTimer();
      [this.#failures, this.#deferredPush] = [0, null];
    }
    this.onEvent(event);
    if (pushed) this.receive(pushed);
  }

  #load(/** @type {StoredGame} */ { game, batches, at, refusal }) {
    if (refusal?.count !== this.#refusal?.count) this.#confirmed = 0;
    [this.game, this.#openedAt, this.#refusal] = [game, at, refusal];
    this.entries = batches.flatMap(({ moves }) => moves);
    this.#ms = batches.flatMap(({ ms }) => ms);
  }

  #store() {
    const { game, rights, entries, waiting, offer } = this;
    if (!rights || rights.access === "watch") {
      // Another tab may have had the right to move. Only the server drops its moves.
      if (!waiting) forgetGame(game.id);
      return;
    }
    const batches = waiting ? [{ moves: entries, ms: this.#ms }] : [];
    storeGame({ game, ...rights, offer, batches, at: this.#openedAt, refusal: this.#refusal });
    // Storage may be full, so see what it holds.
    this.#seen = JSON.stringify(storedGame(game.id));
  }
}
