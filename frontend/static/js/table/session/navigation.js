// Goes from game to game without leaving the page, and keeps Back and Forward working.
// The address stays `/` until a move is made, because nobody else can open a game's own address.

import { api } from "../../net/api.js";
import { SAVE_WAIT_MS } from "../../net/outbox.js";
import { GameSession } from "./game-session.js";

/** @import {GameWithAccess} from "../../net/outbox.js" */

export class Navigation {
  /** @type {Map<string, GameSession>} A game that the player has left still sends its last moves. */
  sessions = new Map();
  /** @type {{body: string, done: Promise<GameSession | null>} | null} */
  #starting = null;
  /** @type {{id?: string, dialog?: boolean} | null} The current history entry. */
  #entry = history.state;
  /** @type {Set<string>} The ids of the games in which a move was made on this page. */
  #played = new Set();
  #screen;

  /** @param {import("../table-screen.js").TableScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    screen.onChange(({ kind }, { game }) => {
      if (kind === "play") this.#played.add(game.id);
      this.#leaveHome();
    });
    // A dialog gets a history entry, so that Back only closes it.
    addEventListener("dialog-open", () => {
      if (this.#entry?.dialog) return;
      this.#entry = { ...this.#entry, dialog: true };
      history.pushState(this.#entry, "");
    });
    addEventListener("popstate", ({ state }) => {
      const [left, dialogs] = [this.#entry, document.querySelectorAll("dialog")];
      this.#entry = state;
      for (const dialog of dialogs) dialog.close("");
      if (state?.id === left?.id) {
        // A dialog that was closed in another way has left its entry behind. Skip it.
        if (!dialogs.length && left?.dialog !== state?.dialog) history.go(left?.dialog ? -1 : 1);
      } else if (state?.id) {
        const session = this.sessions.get(state.id);
        if (session) screen.show(session, false);
        else screen.run(async () => this.open(await screen.findGame()));
      }
      this.#leaveHome();
    });
  }

  #leaveHome() {
    const id = this.#entry?.id ?? "";
    // A game that the server has not stored has no address yet.
    if (location.pathname === "/" && this.#played.has(id) && !this.sessions.get(id)?.outbox.offer)
      history.replaceState(this.#entry, "", `/games/${id}`);
  }

  sessionFor(/** @type {GameWithAccess} */ found) {
    const { game } = found;
    const session = this.sessions.get(game.id) ?? new GameSession(found);
    this.sessions.set(game.id, session);
    if (game.revision > session.game.revision) session.outbox.receive(game);
    return session;
  }

  open(/** @type {GameWithAccess} */ found, addToHistory = false) {
    const session = this.sessionFor(found);
    const { id } = session.game;
    const same = this.#entry?.id === id;
    const how = addToHistory && !same && !this.#entry?.dialog ? "pushState" : "replaceState";
    if (!same) this.#entry = { id };
    // A deal in the query belongs to the game that the page opened with.
    const home = addToHistory ? "/" : location.href;
    history[how](this.#entry, "", location.pathname === "/" ? home : `/games/${id}`);
    // The page's first game is not dealt card by card, so that it can be read at once.
    this.#screen.show(session, session.version === 0 && Boolean(this.#screen.session));
    return session;
  }

  /**
   * Starts a game and opens it. Two equal requests at once start one game.
   * @param {object} request the body for POST /games
   * @param {boolean} [addToHistory] if false, the game takes the place of the open one, so Back skips that
   * @returns {Promise<GameSession | null>} null if the player asked for another game meanwhile
   */
  startGame(request, addToHistory = true) {
    const body = JSON.stringify(request);
    if (this.#starting?.body === body) return this.#starting.done;
    const isLatest = () => this.#starting?.done === done;
    /** @type {Promise<GameSession | null>} */
    const done = this.#saveOpenGame()
      .then(() => api("POST", "/games", request))
      .then((game) => (isLatest() ? this.open({ game, access: "own", owner: null }, addToHistory) : null))
      .finally(() => {
        if (isLatest()) this.#starting = null;
      });
    this.#starting = { body, done };
    return done;
  }

  /** The game that was played last is the one in progress, so its moves must not arrive after the next game starts. */
  #saveOpenGame() {
    const tooSlow = new Promise((resolve) => setTimeout(resolve, SAVE_WAIT_MS));
    return Promise.race([this.#screen.session?.saved().catch(() => {}), tooSlow]);
  }
}
