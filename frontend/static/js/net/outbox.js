// Holds a game as the server last confirmed it, and sends the moves made since. Both survive a reload.

import { store, stored, storedNames } from "../lib/storage.js";
import { ApiError, api } from "./api.js";

/** @typedef {import("../../../types/api.js").components["schemas"]["Game"]} Game */
/** @typedef {import("../../../types/api.js").components["schemas"]["Access"]} Access */
/**
 * A batch never grows once it is sent, because the server recognizes a resend only by identical moves.
 * @typedef {{moves: string[], ms: number[], state: "open" | "sent" | "saved"}} Batch
 */
/** @typedef {Access & {game: Game}} GameWithAccess */
/** @typedef {GameWithAccess & {batches: Batch[], at: number}} StoredGame */
/** @typedef {Game["may"]["own"][number]} Action */
/** @typedef {{kind: "saved" | "delayed" | "changed"} | {kind: "refused", error: ApiError}} OutboxEvent */

const PREFIX = "game:";
const GAMES_STORED = 6;
const BATCH_SIZE = 500;

/** @type {(game: Game, access: Access["access"]) => Action[]} A game stored by an older release has no `may`. */
export const allowedActions = (game, access) => game.may?.[access] ?? (access === "watch" ? [] : ["move"]);

/** @returns {StoredGame[]} the games on this device, last opened first */
export function storedGames() {
  return storedNames()
    .map((name) => name.startsWith(PREFIX) && stored(name))
    .filter((record) => record?.game?.table && Array.isArray(record.batches))
    .sort((a, b) => b.at - a.at);
}

/** Removes a game from this device. */
export const forgetGame = (/** @type {string} */ id) => store(PREFIX + id, null);

/** @type {(record: StoredGame) => number} The version that its last entry makes. */
const lastVersion = ({ game, batches }) => game.version + batches.flatMap(({ moves }) => moves).length;

export class Outbox {
  /** @type {Batch[]} */
  #batches = [];
  /** @type {Game | null} A push that came while entries were waiting. */
  #deferredPush = null;
  #sending = false;
  #failures = 0;
  #timer = 0;
  #openedAt;
  #written = "";
  /** @type {(event: OutboxEvent) => void} */
  onEvent = () => {};

  /** @param {GameWithAccess} found */
  constructor({ game, access, owner }) {
    const games = storedGames();
    const record = games.find((other) => other.game.id === game.id);
    /** @type {Access | null} Null once the game is closed to this device. */
    this.rights = { access, owner };
    this.game =
      record && (record.batches.length || record.game.revision > game.revision) ? record.game : game;
    this.#batches = record?.batches ?? [];
    for (const old of games.slice(GAMES_STORED)) if (!old.batches.length) forgetGame(old.game.id);
    this.#openedAt = record?.at ?? 0;
    queueMicrotask(() => this.flush());
  }

  /** Makes this the game that opens when there is no network. */
  markOpened() {
    this.#openedAt = Date.now();
    this.#store();
  }

  /** @param {Access | null} rights what this device may do from now on */
  setRights(rights) {
    this.rights = rights;
    this.#store();
    this.onEvent({ kind: "changed" });
  }

  /** The entries that `game` does not show yet. */
  get entries() {
    return this.#batches.flatMap((batch) => batch.moves);
  }

  /** Their playing time. */
  get ms() {
    return this.#batches.flatMap((batch) => batch.ms).reduce((sum, ms) => sum + ms, 0);
  }

  get waiting() {
    return this.#batches.length > 0;
  }

  /** The last try failed, and there will be another. */
  get delayed() {
    return this.#failures > 0;
  }

  /**
   * @param {string[]} entries
   * @param {number} ms the playing time before the first of them
   */
  add(entries, ms) {
    for (const [index, entry] of entries.entries()) {
      let batch = this.#batches.at(-1);
      if (batch?.state !== "open" || batch.moves.length === BATCH_SIZE) {
        batch = { moves: [], ms: [], state: "open" };
        this.#batches.push(batch);
      }
      batch.moves.push(entry);
      batch.ms.push(index ? 0 : ms);
    }
    // Send in a microtask, so that a move and the automatic finish after it go in one request.
    queueMicrotask(() => (this.#sending || this.delayed ? this.#store() : this.flush()));
  }

  /** Accepts a game from a push or from another request. */
  receive(/** @type {Game} */ game) {
    if (!this.waiting) {
      if (game.revision > this.game.revision || !this.game.may) this.#adopt(game, { kind: "changed" });
    } else {
      if (game.revision >= (this.#deferredPush?.revision ?? 0)) this.#deferredPush = game;
      this.flush();
    }
  }

  /** Sends the next batch now, unless one is on its way. */
  async flush() {
    const next = this.#batches.findIndex((batch) => batch.state !== "saved");
    if (this.#sending || next < 0) return;
    const batch = this.#batches[next];
    const version = this.game.version + this.#batches.slice(0, next).flatMap(({ moves }) => moves).length;
    clearTimeout(this.#timer);
    batch.state = "sent";
    this.#sending = true;
    this.#store();
    const answer = await api("POST", `/games/${this.game.id}/moves`, {
      version,
      moves: batch.moves,
      ms: batch.ms,
    }).then(
      (game) => (game.id === this.game.id ? game : new ApiError(0, null)), // a proxy can answer in JSON too
      (error) => error,
    );
    this.#sending = false;
    if (answer instanceof ApiError && answer.temporary) return this.#tryLater(answer);
    this.#failures = 0;
    const ahead = answer.body?.game?.version - version;
    if (!(answer instanceof ApiError)) this.#confirm(answer, next, version + batch.moves.length);
    else if (ahead > 0 && ahead < batch.moves.length) this.#split(next, ahead);
    else this.#giveUp(answer);
    const pushed = this.#deferredPush;
    this.#deferredPush = null;
    if (pushed) this.receive(pushed);
    this.flush();
  }

  /** @type {(game: Game, index: number, expected: number) => void} */
  #confirm(game, index, expected) {
    this.#batches[index].state = "saved";
    // A longer log means that another screen has moved. The server will check the later batches against it.
    if (game.version !== expected && index + 1 < this.#batches.length) return;
    this.#batches = this.#batches.slice(index + 1);
    this.#adopt(game, { kind: game.version === expected ? "saved" : "changed" });
  }

  /** @type {(index: number, count: number) => void} Another tab may have sent a batch's first entries. */
  #split(index, count) {
    const { moves, ms } = this.#batches[index];
    this.#batches.splice(index + 1, 0, { moves: moves.splice(count), ms: ms.splice(count), state: "sent" });
  }

  #tryLater(/** @type {ApiError} */ error) {
    const wait = error.retryAfter * 1000 || Math.min(8000, 400 * 1.7 ** this.#failures);
    this.#failures += 1;
    this.#timer = setTimeout(() => this.flush(), wait);
    this.onEvent({ kind: "delayed" });
  }

  /** The server refused the moves, so they are dropped and its game is used. */
  #giveUp(/** @type {ApiError} */ error) {
    this.#batches = [];
    this.#adopt(error.body?.game ?? this.game, { kind: "refused", error });
  }

  /** @type {(game: Game, event: OutboxEvent) => void} */
  #adopt(game, event) {
    this.game = game;
    this.#store();
    this.onEvent(event);
  }

  #store() {
    const { game, rights } = this;
    if (!rights || rights.access === "watch") return forgetGame(game.id);
    /** @type {StoredGame} */
    const record = { game, ...rights, batches: this.#batches, at: this.#openedAt };
    const other = stored(PREFIX + game.id);
    // Do not overwrite another tab's unsaved moves if they go further.
    if (
      other?.batches?.length &&
      JSON.stringify(other) !== this.#written &&
      lastVersion(other) > lastVersion(record)
    )
      return;
    this.#written = JSON.stringify(record);
    store(PREFIX + game.id, record);
  }
}
