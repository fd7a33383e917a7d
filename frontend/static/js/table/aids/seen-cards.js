// Knows which stock cards the player has turned in a game, counting turns that were undone.

import { mostTurnsIn, movesKept, unseenAfter } from "../../game/stock.js";
import { api } from "../../net/api.js";

/** @import {GameSession} from "../session/game-session.js" */

export class SeenCards {
  /** @type {WeakMap<GameSession, number>} The most stock turns that each game is known to have had. */
  #turns = new WeakMap();
  /** @type {WeakSet<GameSession>} Games whose log has been asked for since they last changed on another screen. */
  #read = new WeakSet();

  /** @param {import("../table-screen.js").TableScreen} screen */
  constructor(screen) {
    screen.onChange(({ kind }, session) => {
      if (kind === "open" || kind === "changed") this.#read.delete(session);
      if (this.unseen(session).length) this.#note(session, movesKept(session.history));
    });
  }

  unseen(/** @type {GameSession} */ session) {
    return unseenAfter(session.table, this.#turns.get(session) ?? 0);
  }

  /**
   * A new move drops the moves that could be redone, and then only the log has them. Without the server, the cards
   * that they turned stay face down.
   * @returns {Promise<boolean>} whether the log showed more cards
   */
  async readLog(/** @type {GameSession} */ session) {
    const { history, version, game } = session;
    const before = this.unseen(session).length;
    if (!before || this.#read.has(session)) return false;
    this.#read.add(session);
    if (version === movesKept(history).length + history.undone.length) return false;
    /** @type {{entries: {move: string}[]} | null} */
    const log = await api("GET", `/games/${game.id}/log`).catch(() => null);
    this.#note(session, log?.entries.map(({ move }) => move) ?? []);
    return this.unseen(session).length < before;
  }

  /** @type {(session: GameSession, log: string[]) => void} */
  #note(session, log) {
    this.#turns.set(session, Math.max(this.#turns.get(session) ?? 0, mostTurnsIn(log)));
  }
}
