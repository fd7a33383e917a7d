// A game as the server last confirmed it, and the entries made since. They outlive a reload and a dead network.

import { store, stored, storedNames } from "../lib/storage.js";
import { ApiError, api } from "./api.js";

/** @typedef {import("../../../types/api.js").components["schemas"]["Game"]} Game */
/** @typedef {import("../../../types/api.js").components["schemas"]["Access"]} Access */
/**
 * Once a batch has left, it never grows: only the very same moves count as a resend.
 * @typedef {{moves: string[], ms: number[], state: "open" | "sent" | "saved"}} Batch
 */
/** @typedef {Access & {game: Game, batches: Batch[], at: number}} Kept */
/** @typedef {{kind: "saved" | "delayed" | "changed"} | {kind: "refused", error: ApiError}} News */

const PREFIX = "game:";
const GAMES_KEPT = 6;
const BATCH_SIZE = 500;

/** @returns {Kept[]} the games on this device, last opened first */
export function keptGames() {
  return storedNames()
    .map((name) => name.startsWith(PREFIX) && stored(name))
    .filter((kept) => kept?.game?.table && Array.isArray(kept.batches))
    .sort((a, b) => b.at - a.at);
}

/** Leaves nothing on this device of a game that it may no longer play. */
export const forgetGame = (/** @type {string} */ id) => store(PREFIX + id, null);

/** @type {(kept: Kept) => number} The version that its last entry makes. */
const reach = ({ game, batches }) => game.version + batches.flatMap(({ moves }) => moves).length;

export class Outbox {
  /** @type {Batch[]} */
  #batches = [];
  /** @type {Game | null} A push that came while entries were waiting. */
  #heard = null;
  #sending = false;
  #failures = 0;
  #timer = 0;
  #openedAt;
  #written = "";
  /** @type {(news: News) => void} */
  onNews = () => {};

  /** @param {Access & {game: Game}} opening */
  constructor({ game, access, owner }) {
    const games = keptGames();
    const kept = games.find((other) => other.game.id === game.id);
    /** @type {Access | null} Null once the game is closed to this device. */
    this.rights = { access, owner };
    this.game = kept && (kept.batches.length || kept.game.revision > game.revision) ? kept.game : game;
    this.#batches = kept?.batches ?? [];
    for (const old of games.slice(GAMES_KEPT)) if (!old.batches.length) forgetGame(old.game.id);
    this.#openedAt = kept?.at ?? 0;
    queueMicrotask(() => this.flush());
  }

  /** Makes this the game that opens when there is no network. */
  markOpened() {
    this.#openedAt = Date.now();
    this.#keep();
  }

  /** @param {Access | null} rights what this device may do from now on */
  setRights(rights) {
    this.rights = rights;
    this.#keep();
    this.onNews({ kind: "changed" });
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
    // After the caller's turn, so that a move and the finish it sets off travel together.
    queueMicrotask(() => (this.#sending || this.delayed ? this.#keep() : this.flush()));
  }

  /** Takes a snapshot from a push or from another request. */
  receive(/** @type {Game} */ game) {
    if (!this.waiting) {
      if (game.revision > this.game.revision) this.#adopt(game, { kind: "changed" });
    } else {
      if (game.revision >= (this.#heard?.revision ?? 0)) this.#heard = game;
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
    this.#keep();
    const answer = await api("POST", `/games/${this.game.id}/moves`, {
      version,
      moves: batch.moves,
      ms: batch.ms,
    }).then(
      (game) => (game.id === this.game.id ? game : new ApiError(0, null)), // a proxy can answer in JSON too
      (error) => error,
    );
    this.#sending = false;
    if (answer instanceof ApiError && answer.passing) return this.#tryLater(answer);
    this.#failures = 0;
    const ahead = answer.body?.game?.version - version;
    if (!(answer instanceof ApiError)) this.#confirm(answer, next, version + batch.moves.length);
    else if (ahead > 0 && ahead < batch.moves.length) this.#split(next, ahead);
    else this.#giveUp(answer);
    const heard = this.#heard;
    this.#heard = null;
    if (heard) this.receive(heard);
    this.flush();
  }

  /** @type {(game: Game, index: number, expected: number) => void} */
  #confirm(game, index, expected) {
    this.#batches[index].state = "saved";
    // A longer log is another screen's doing. The server will say whether the later batches agree with it.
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
    this.onNews({ kind: "delayed" });
  }

  /** The server disagrees, so its game wins. */
  #giveUp(/** @type {ApiError} */ error) {
    this.#batches = [];
    this.#adopt(error.body?.game ?? this.game, { kind: "refused", error });
  }

  /** @type {(game: Game, news: News) => void} */
  #adopt(game, news) {
    this.game = game;
    this.#keep();
    this.onNews(news);
  }

  #keep() {
    const { game, rights } = this;
    if (!rights || rights.access === "watch") return forgetGame(game.id);
    /** @type {Kept} */
    const kept = { game, ...rights, batches: this.#batches, at: this.#openedAt };
    const other = stored(PREFIX + game.id);
    // Another tab's unsaved moves stay, if they go further.
    if (other?.batches?.length && JSON.stringify(other) !== this.#written && reach(other) > reach(kept))
      return;
    this.#written = JSON.stringify(kept);
    store(PREFIX + game.id, kept);
  }
}
