// One game as this screen shows it: what the server confirmed, then the entries still on their way.

import { after, replay } from "../game/history.js";
import { cardsHome, isWon } from "../game/rules.js";
import { ApiError, api, cookieState } from "../net/api.js";
import { Outbox } from "../net/outbox.js";

/** @import {History} from "../game/history.js" */
/** @import {Table} from "../game/rules.js" */
/** @import {News} from "../net/outbox.js" */
/**
 * `play` is this screen's own doing, and `changed` another's. `open` and `shown` come from the stage.
 * @typedef {News | {kind: "play", entries: string[], before: Table, automatic: boolean} | {kind: "open" | "shown"}} Change
 */

/** After this long with no move, the player is taken to be away. */
const LONGEST_THOUGHT_MS = 60_000;
const LONGEST_TICK_MS = 2000;

export class Sitting {
  /** @type {History} */
  history;
  /** @type {Set<(change: Change) => void>} */
  listeners = new Set();
  /** @type {{error: ApiError, cookie: import("../lib/boot.js").CookieState} | null} Why the server no longer shows the game. */
  gone = null;
  /** @type {(string | null)[]} A secret card that was seen once is remembered, so a redo need not wait for it. */
  #deck = [];
  #version = 0;
  #thought = 0;
  #tickedAt = performance.now();

  /** @param {import("../screens/table-first-game.js").Opening} opening */
  constructor(opening) {
    this.outbox = new Outbox(opening);
    this.history = this.#predict();
    this.outbox.onNews = (news) => {
      const version = this.#version;
      if (news.kind !== "delayed") this.history = this.#predict();
      if (this.#version !== version) this.#thought = 0;
      this.tell(news);
      if (news.kind === "refused" && !news.error.body.game) this.refresh();
    };
  }

  get game() {
    return this.outbox.game;
  }

  /** In a game that is closed, nothing more than watching is left. */
  get access() {
    return this.outbox.rights?.access ?? "watch";
  }

  /** The name of the player whose game it is, if that is someone else. */
  get owner() {
    return this.outbox.rights?.owner ?? null;
  }

  get table() {
    return this.history.position.table;
  }

  get home() {
    return cardsHome(this.table);
  }

  get status() {
    return isWon(this.table) ? "won" : this.game.status;
  }

  get canMove() {
    return this.status === "playing" && this.access !== "watch";
  }

  /** The number of entries in the log, counting those not saved yet. */
  get version() {
    return this.#version;
  }

  /** Playing time, as of the last `tick`. */
  get seconds() {
    return this.game.seconds + (this.outbox.ms + (this.status === "playing" ? this.#thought : 0)) / 1000;
  }

  /** The clock starts with the first move, and rests while the page is hidden or the player away. */
  tick() {
    const now = performance.now();
    if (this.#version && !document.hidden) {
      const passed = Math.min(now - this.#tickedAt, LONGEST_TICK_MS);
      this.#thought = Math.min(LONGEST_THOUGHT_MS, this.#thought + passed);
    }
    this.#tickedAt = now;
  }

  /**
   * Shows the entries at once and sends them after: all of them, or none if the rules refuse one.
   * @param {string[]} entries
   * @param {boolean} [automatic]
   */
  play(entries, automatic = false) {
    const history = entries.reduce(step, this.history);
    if (!history || !entries.length || !this.canMove) return false;
    const before = this.table;
    this.tick();
    this.outbox.add(entries, Math.round(this.#thought));
    this.#thought = 0;
    this.#version += entries.length;
    this.history = history;
    this.tell({ kind: "play", entries, before, automatic });
    return true;
  }

  /** @returns {Promise<void>} once the server has every entry; it fails if the server cannot be reached */
  saved() {
    return new Promise((resolve, reject) => {
      /** @param {Change} [change] */
      const check = (change) => {
        if (this.outbox.waiting && change?.kind !== "delayed") return;
        this.listeners.delete(check);
        if (this.outbox.waiting) reject(new ApiError(0, null));
        else resolve();
      };
      this.listeners.add(check);
      check();
      this.outbox.flush();
    });
  }

  /** Asks the server for the game as it stands, and what a guest may still do in it. */
  async refresh() {
    const path = `/games/${this.game.id}`;
    try {
      this.outbox.receive(await api("GET", path));
      if (this.access !== "own") this.allow(await api("GET", `${path}/access`));
    } catch (error) {
      if (!(error instanceof ApiError) || error.passing) return;
      const cookie = await cookieState().catch(() => null);
      if (!cookie) return;
      this.gone = { error, cookie };
      this.outbox.setRights(null);
    }
  }

  /** @param {import("../net/outbox.js").Access} rights */
  allow({ access, owner }) {
    if (!this.gone && access === this.access && owner === this.owner) return;
    this.gone = null;
    this.outbox.setRights({ access, owner });
  }

  async resign() {
    await this.saved();
    this.outbox.receive(await api("POST", `/games/${this.game.id}/resign`));
  }

  tell(/** @type {Change} */ change) {
    for (const listener of [...this.listeners]) listener(change);
  }

  #predict() {
    const { game, entries } = this.outbox;
    this.#deck = (game.deck ?? game.seen ?? []).map((card, place) => card ?? this.#deck[place] ?? null);
    this.#version = game.version + entries.length;
    const confirmed = replay(this.#deck, game.table.draw, game.line, game.undone);
    return entries.reduce(step, confirmed) ?? confirmed;
  }
}

/** @type {(history: History | null, entry: string) => History | null} */
const step = (history, entry) => history && after(history, entry);
