// One game as this page has it: what the server confirmed, plus the moves that are not saved yet.

import { after, Jumps, laterTable, REDO, replay, UNDO, undosToLastCardMove } from "../../game/history.js";
import { cardsHome, isWon, layOut, TURN } from "../../game/rules.js";
import { ruleSet } from "../../lib/boot.js";
import { ApiError, api, cookieState } from "../../net/api.js";
import { Outbox } from "../../net/outbox.js";

/** @import {History} from "../../game/history.js" */
/** @import {Table} from "../../game/rules.js" */
/** @import {OutboxEvent} from "../../net/outbox.js" */
/**
 * `play` is a move on this screen, and `changed` a change from elsewhere. The screen itself sends `open` (the game
 * is on the board), `mode` (its mode has loaded) and `shown` (a step of the automatic finish is drawn).
 * @typedef {OutboxEvent | {kind: "play", entries: string[], before: Table, automatic: boolean} | {kind: "open" | "mode" | "shown"}} Change
 */

/** After this long with no move, the clock stops. */
const IDLE_AFTER_MS = 60_000;
const LONGEST_TICK_MS = 2000;

export class GameSession {
  /** @type {History} */
  history;
  /** @type {Set<(change: Change) => void>} */
  listeners = new Set();
  /** @type {{error: ApiError, cookie: import("../../lib/boot.js").CookieState} | null} Why the server no longer shows the game. */
  gone = null;
  /** @type {(string | null)[]} A secret card that was seen once is remembered, so a redo need not wait for it. */
  #deck = [];
  /** @type {import("../../../../types/modes.js").Mode | null} Null until the screen has loaded it. */
  mode = null;
  /** A run of stock turns is sent in one request. */
  holdsTurns = true;
  /** It was dealt at random on this page, so nothing is lost if the player skips it. */
  dealtAfresh = false;
  #version = 0;
  #jumps = new Jumps();
  #msSinceMove = 0;
  #tickedAt = performance.now();

  /** @param {import("../../net/outbox.js").GameWithAccess} found */
  constructor(found) {
    this.outbox = new Outbox(found);
    this.history = this.#predict();
    this.outbox.onEvent = (event) => {
      const version = this.#version;
      if (event.kind !== "delayed") this.history = this.#predict();
      if (this.#version !== version) [this.#msSinceMove, this.#jumps] = [0, new Jumps()];
      this.#emit(event);
      if (event.kind !== "refused") return;
      if (event.neverStored) this.#close(event.error, "known");
      else if (!event.error.body.game) this.refresh();
    };
  }

  get game() {
    return this.outbox.game;
  }

  /** A closed game counts as watched. */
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
    return this.status === "playing" && this.may("move");
  }

  get canAskCoach() {
    return this.canMove && this.may("hint");
  }

  may(/** @type {import("../../net/outbox.js").Action} */ action) {
    return this.game.may[this.access].includes(action);
  }

  /** True for "Any deal". The server's own seeds are 32 hexadecimal digits. */
  get isUnprovenDeal() {
    return !this.game.winnable && /^[0-9a-f]{32}$/.test(this.game.seed ?? "");
  }

  /** Changes whenever a drag, a choice or a prompt would be out of date. */
  get positionKey() {
    return `${this.game.id} ${this.#version} ${this.canMove}`;
  }

  /** The number of entries in the log, counting those not saved yet. */
  get version() {
    return this.#version;
  }

  /** Playing time, as of the last `tick`. */
  get seconds() {
    return this.game.seconds + (this.outbox.ms + (this.status === "playing" ? this.#msSinceMove : 0)) / 1000;
  }

  /** The clock starts with the first move, and pauses while the page is hidden or the player is idle. */
  tick() {
    const now = performance.now();
    if (this.#version && !document.hidden) {
      const passed = Math.min(now - this.#tickedAt, LONGEST_TICK_MS);
      this.#msSinceMove = Math.min(IDLE_AFTER_MS, this.#msSinceMove + passed);
    }
    this.#tickedAt = now;
  }

  /**
   * Shows the entries at once and then sends them. None is played if the rules refuse one, or if they were chosen on
   * a table that another tab has changed.
   * @param {string[]} entries
   * @param {boolean} [automatic]
   */
  play(entries, automatic = false) {
    const chosenAt = this.#version;
    this.outbox.sync();
    const history = entries.reduce(step, this.history);
    if (this.#version !== chosenAt || !history || !entries.length || !this.canMove) return false;
    const before = this.table;
    this.tick();
    const hold = this.holdsTurns && entries.every((entry) => entry === TURN);
    this.outbox.add(entries, Math.round(this.#msSinceMove), hold);
    this.#msSinceMove = 0;
    this.#version += entries.length;
    this.history = history;
    this.#jumps.follow(entries);
    this.#emit({ kind: "play", entries, before, automatic });
    return true;
  }

  undo() {
    this.play(Array(this.#jumps.undos).fill(UNDO));
  }

  redo() {
    this.play(Array(this.#jumps.redos).fill(REDO));
  }

  takeBack() {
    this.play(Array(undosToLastCardMove(this.history)).fill(UNDO));
  }

  /** The page has only the end of a very long line, and each save brings more of it. */
  async undoMany(/** @type {number} */ count) {
    for (let left = count; left > 0; ) {
      let held = 0;
      for (let at = this.history.position; at.before && held < left; at = at.before) held += 1;
      if (!this.play(Array(held).fill(UNDO))) return;
      left -= held;
      if (left) await this.saved();
    }
  }

  /** @returns {Promise<void>} once the server has the game and every entry; it fails if the server cannot be reached */
  saved() {
    return new Promise((resolve, reject) => {
      /** @param {Change} [change] */
      const check = (change) => {
        if (this.outbox.unsaved && change?.kind !== "delayed") return;
        this.listeners.delete(check);
        if (this.outbox.unsaved) reject(new ApiError(0, null));
        else resolve();
      };
      this.outbox.flush();
      this.listeners.add(check);
      check();
    });
  }

  /** Reads the game again, and a guest's access to it. It resolves to whether the server answered. */
  async refresh() {
    const path = `/games/${this.game.id}`;
    try {
      this.outbox.receive(await api("GET", path));
      if (this.access !== "own") this.setAccess(await api("GET", `${path}/access`));
    } catch (error) {
      if (!(error instanceof ApiError) || error.temporary) return false;
      const cookie = await cookieState().catch(() => null);
      if (!cookie) return false;
      this.#close(error, cookie);
    }
    return true;
  }

  /** @type {(error: ApiError, cookie: import("../../lib/boot.js").CookieState) => void} */
  #close(error, cookie) {
    this.gone = { error, cookie };
    this.outbox.setRights(null);
  }

  /** @param {import("../../net/outbox.js").Access} rights */
  setAccess({ access, owner }) {
    if (!this.gone && access === this.access && owner === this.owner) return;
    this.gone = null;
    this.outbox.setRights({ access, owner });
  }

  async resign() {
    await this.saved();
    this.outbox.receive(await api("POST", `/games/${this.game.id}/resign`));
  }

  #emit(/** @type {Change} */ change) {
    for (const listener of [...this.listeners]) listener(change);
  }

  #predict() {
    const { game, entries } = this.outbox;
    this.#deck = (game.deck ?? game.seen ?? []).map((card, place) => card ?? this.#deck[place] ?? null);
    this.#version = this.outbox.version;
    const opening = layOut(this.#deck, game.table.draw, ruleSet(game.rules));
    const confirmed = replay(
      game.line_start ? laterTable(opening, game.line_start) : opening,
      game.line,
      game.undone,
    );
    return entries.reduce(step, confirmed) ?? confirmed;
  }
}

/** @type {(history: History | null, entry: string) => History | null} */
const step = (history, entry) => history && after(history, entry);
