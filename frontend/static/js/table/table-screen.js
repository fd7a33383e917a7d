// The playing screen. It holds the board and the open game, and passes itself to each of its parts.

import { animationScale, Board } from "../board/board.js";
import { MoveInput } from "../board/input/move-input.js";
import { play, TURN } from "../game/rules.js";
import { canReload } from "../lib/boot.js";
import { byId, el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { store, stored } from "../lib/storage.js";
import { loadMode, registrationOf } from "../modes/registry.js";
import { connectBar } from "./bar.js";
import { Navigation } from "./session/navigation.js";

/** @import {Mode} from "../../../types/modes.js" */
/** @import {Table} from "../game/rules.js" */
/** @import {GameWithAccess} from "../net/outbox.js" */
/** @import {Change, GameSession} from "./session/game-session.js" */
/** @typedef {(change: Change, session: GameSession) => void} Listener */

const FINISH_STEP_MS = 90;
const MESSAGE_MS = 4500;
/** Time for the first frame to reach the screen. */
const PAINT_MS = 30;
const RELOADED = "reloaded-for";

const notLoadedText = () => gettext("That could not be loaded. Check your connection.");

export class TableScreen {
  board = new Board(byId("board"), {
    stripHeight: () => byId("strip").offsetHeight + byId("tally").offsetHeight,
  });
  /** @type {GameSession | null} */
  session = null;
  /** @type {Table[]} Steps of an automatic finish that are played, but not shown yet. */
  finishSteps = [];
  /** Resolves once the open game's mode has loaded. */
  modeLoaded = Promise.resolve();
  /** @type {Set<Listener>} */
  #listeners = new Set();
  /** @type {Map<object, Mode>} */
  #modes = new Map();
  #finishTimer = 0;
  #messageTimer = 0;
  /** @type {import("./deferred-parts.js").DeferredParts | undefined} */
  #deferred;
  /** @type {Promise<unknown> | undefined} */
  #styled;

  /** @param {{findGame: () => Promise<GameWithAccess>}} options `findGame` finds the game in the address */
  constructor({ findGame }) {
    this.findGame = findGame;
    this.navigation = new Navigation(this);
    connectBar(this);
    this.input = new MoveInput(this.board, {
      play: (move) => Boolean(this.session?.play([move])),
      ready: () => this.#readyToMove(),
      say: (text, lasting) => this.showMessage(text, lasting),
    });
    let position = "";
    this.onChange((_change, { positionKey }) => {
      if (positionKey !== position) this.input.cancel();
      position = positionKey;
    });
    for (const id of /** @type {const} */ (["menu", "new-game", "hint", "more-help"]))
      byId(id).addEventListener("click", () => this.load(this.#loadDeferred(), (parts) => parts.press(id)));
  }

  /** Shows the first game, and then loads the parts that the first move does not need. */
  async start(/** @type {Promise<GameWithAccess>} */ firstGame) {
    const found = await firstGame.catch((error) => {
      if (this.session) return;
      this.showMessage(
        error.temporary ? `${error.message} ${gettext("Trying again…")}` : error.message,
        true,
      );
      if (error.temporary) setTimeout(() => this.start(this.findGame()), 1000 * (error.retryAfter || 3));
    });
    if (!found) return;
    if (!this.session) this.navigation.open(found); // the player may have started another game meanwhile
    if (!document.hidden) await new Promise(requestAnimationFrame);
    setTimeout(() => this.load(this.#loadDeferred()), PAINT_MS);
  }

  async #loadDeferred() {
    // If the sheet fails to load, the parts are plain but they work.
    this.#styled ??= new Promise((done) => {
      const href = new URL("deferred-parts.css", import.meta.url).pathname;
      document.head.append(el("link", { rel: "stylesheet", href, onload: done, onerror: done }));
    });
    const [{ DeferredParts }] = await Promise.all([import("./deferred-parts.js"), this.#styled]);
    this.#deferred ??= new DeferredParts(this);
    return this.#deferred;
  }

  /** A listener that is added late gets `open` for the game that is already shown. */
  onChange(/** @type {Listener} */ listener) {
    this.#listeners.add(listener);
    if (this.session) listener({ kind: "open" }, this.session);
  }

  /** @type {(session: GameSession, animateDeal: boolean) => void} */
  show(session, animateDeal) {
    this.session?.listeners.delete(this.#onSessionChange);
    this.session?.outbox.flush();
    session.outbox.markOpened();
    this.session = session;
    this.finishSteps = [];
    session.listeners.add(this.#onSessionChange);
    this.showMessage("");
    // These get their room before the deal, so that no card shifts when their code loads.
    byId("stock-panel").hidden = !(session.canMove && stored("stock-view"));
    byId("strip").hidden = !registrationOf(session.game)?.strip;
    byId("tally").hidden = !session.table.rules.tally;
    this.board.show(session.table, animateDeal ? "deal" : "jump");
    this.modeLoaded = this.#loadMode(session);
    this.#emit({ kind: "open" });
  }

  async #loadMode(/** @type {GameSession} */ session) {
    const registration = registrationOf(session.game);
    session.mode = registration ? (this.#modes.get(registration) ?? null) : {};
    if (!registration || session.mode) return;
    // Without its module, a mode can neither warn about the coach nor choose the next deal, so both try again.
    const retry = () => this.load(loadMode(registration), () => location.reload());
    let /** @type {Mode} */ mode = {
        confirmCoach: () => retry().then(() => false),
        newDealRequest() {
          retry();
          throw new Error(notLoadedText());
        },
      };
    await this.load(loadMode(registration), (loaded) => {
      mode = loaded;
    });
    this.#modes.set(registration, mode);
    if (session !== this.session || session.mode) return;
    session.mode = mode;
    this.#emit({ kind: "mode" });
  }

  #emit(/** @type {Change} */ change) {
    for (const listener of this.#listeners) if (this.session) listener(change, this.session);
  }

  #onSessionChange = (/** @type {Change} */ change) => {
    const { session, board } = this;
    if (!session) return;
    if (change.kind === "play") this.showMessage("");
    if (change.kind === "refused") {
      const { code, message } = change.error;
      const stale = gettext("The game moved on from another screen, so your last moves were dropped.");
      this.finishSteps = [];
      // A closed game gets a panel instead.
      if (code !== "not_found") this.showMessage(code === "stale" ? stale : message);
    }
    if (change.kind === "play" && change.automatic && change.entries.length > 1 && animationScale()) {
      this.finishSteps = tablesAlong(change.before, change.entries);
      this.#finishTimer = setTimeout(this.#showFinishStep, 3 * FINISH_STEP_MS * animationScale());
    }
    // Draw only if the table differs, because drawing drops a card that is being dragged.
    if (!this.finishSteps.length && JSON.stringify(session.table) !== JSON.stringify(board.table))
      board.show(session.table);
    this.#emit(change);
  };

  #showFinishStep = () => {
    clearTimeout(this.#finishTimer);
    const table = this.finishSteps.shift();
    if (!table) return;
    this.board.show(table);
    this.#finishTimer = setTimeout(this.#showFinishStep, FINISH_STEP_MS * animationScale());
    this.#emit({ kind: "shown" });
  };

  /** A touch skips to the end of an automatic finish. */
  #readyToMove() {
    if (this.finishSteps.length) {
      this.finishSteps = this.finishSteps.slice(-1);
      this.#showFinishStep();
    } else if (this.session?.access === "watch")
      this.showMessage(gettext("You are watching, so you cannot move the cards."));
    return Boolean(this.session?.canMove);
  }

  /** Shows one line of text for a few seconds or, if `lasting`, until the next move. */
  showMessage(/** @type {string} */ text, lasting = false) {
    const line = byId("message");
    clearTimeout(this.#messageTimer);
    if (text) line.replaceChildren(el("p", null, text));
    else if (line.firstChild) line.replaceChildren();
    if (text && !lasting) this.#messageTimer = setTimeout(() => this.showMessage(""), MESSAGE_MS);
  }

  /** Runs an action, and shows the error if it fails. */
  async run(/** @type {() => unknown} */ action) {
    try {
      await action();
    } catch (error) {
      this.showMessage(error instanceof Error ? error.message : String(error));
    }
  }

  /**
   * Uses a module once it is imported. A new release removes the old files, and a browser never retries a failed
   * import, so a failure reloads the page once. Unsaved moves survive the reload.
   * @template Module
   * @param {Promise<Module>} importing
   * @param {(module: Module) => unknown} [use]
   */
  async load(importing, use) {
    const module = await importing.catch(() => null);
    if (module) return this.run(() => use?.(module));
    const due = (await canReload()) && Date.now() - stored(RELOADED, "sessionStorage") > 10_000;
    if (due) store(RELOADED, Date.now(), "sessionStorage");
    // Without storage, nothing would stop a loop of reloads.
    if (due && stored(RELOADED, "sessionStorage")) location.reload();
    else this.showMessage(notLoadedText());
  }
}

/** @type {(table: Table, moves: string[]) => Table[]} The table after each card move. */
function tablesAlong(table, moves) {
  let now = table;
  return moves.flatMap((move) => {
    now = play(now, move);
    return move === TURN ? [] : [now];
  });
}
