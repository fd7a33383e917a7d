// Hint, "Can I still win?" and Rewind. The server's solver gives the answers, and this module shows them.

import { describeCardMove, marksFor } from "../board/move-description.js";
import { UNDO } from "../game/history.js";
import { play, TURN } from "../game/rules.js";
import { byId } from "../lib/dom.js";
import { gettext, interpolate, ngettext } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { retryWhileBusy } from "../net/retry.js";
import { newDeal } from "./game-actions.js";

/** @import {GameSession} from "./game-session.js" */
/** @typedef {import("../../../types/api.js").components["schemas"]} Schemas */

export class Coach {
  /** @type {{session: GameSession, hint: Schemas["Hint"]} | null} A hint that still has stock turns to follow. */
  #following = null;
  #asking = false;
  /** @type {WeakMap<GameSession, () => unknown>} Questions that were answered after the player left the game. */
  #undelivered = new WeakMap();
  #screen;
  #prompts;

  /**
   * @param {import("./table-screen.js").TableScreen} screen
   * @param {import("./prompts.js").Prompts} prompts
   */
  constructor(screen, prompts) {
    this.#screen = screen;
    this.#prompts = prompts;
    screen.onChange((change, session) => {
      const askAgain = change.kind === "open" && this.#undelivered.get(session);
      if (askAgain && this.#undelivered.delete(session)) screen.run(askAgain);
      if (change.kind === "play") this.#advanceHint(change.entries, session);
    });
  }

  hint() {
    return this.#ask("hint", (/** @type {Schemas["Hint"]} */ hint, session) => {
      // Only the review knows whether there is a winnable position to go back to.
      if (hint.verdict === "lost") return this.#ask("review", this.#showVerdict, true);
      if (!hint.moves.length) return this.#screen.showMessage(gettext("The coach can find no move here."));
      this.#showHint(session, hint);
    });
  }

  canIWin() {
    return this.#ask("review", this.#showVerdict);
  }

  rewind() {
    return this.#ask("review", (/** @type {Schemas["Review"]} */ review, session) => {
      if (review.last_winnable === null) return this.#showNoWinEarlier(review, session);
      const count = review.moves.length - review.last_winnable;
      session.play(Array(count).fill(UNDO));
      const title = interpolate(ngettext("Back %(count)s move.", "Back %(count)s moves.", count), { count });
      this.#prompts.show({ symbol: "rewind", title, text: gettext("From here the game can be won.") });
    });
  }

  /**
   * Asking marks the game as coached, so the player always gets an answer, even after leaving and coming back.
   * @param {"hint" | "review"} question
   * @param {(answer: any, session: GameSession) => unknown} use
   * @param {boolean} [confirmed] the player has already accepted the mode's warning
   */
  async #ask(question, use, confirmed = false) {
    const screen = this.#screen;
    const { session } = screen;
    if (!session?.canMove || this.#asking) return;
    this.#asking = true;
    screen.input.cancelChoice();
    let answer;
    try {
      await screen.modeLoaded;
      // Where `may` forbids the coach but the buttons show, the question is sent, so that the server says why.
      if (session.mode?.hidesCoach) return;
      const wanted = confirmed || ((await session.mode?.confirmCoach?.(session)) ?? true);
      if (wanted) answer = await this.#request(session, question);
    } finally {
      this.#asking = false;
    }
    if (!answer) return;
    if (screen.session !== session) this.#undelivered.set(session, () => this.#ask(question, use, true));
    else if (session.canMove) await use(answer, session);
  }

  /** @type {(session: GameSession, question: string) => Promise<unknown>} Asks again if the player moves meanwhile. */
  async #request(session, question) {
    const screen = this.#screen;
    const thinking = gettext("The coach is thinking…");
    const stillWanted = () => screen.session === session && session.canMove;
    const sayThinking = () => stillWanted() && screen.showMessage(thinking, true);
    // The table shows no winning line, and receiving one would mark later games on this deal as coached too.
    const body = question === "review" ? { lines: false } : {};
    const timer = setTimeout(sayThinking, 300);
    let [answer, version] = [null, -1];
    const request = async () => {
      await session.saved();
      version = session.version;
      if (stillWanted()) answer = await api("POST", `/games/${session.game.id}/${question}`, body);
    };
    try {
      while (stillWanted() && version !== session.version) await retryWhileBusy(request, sayThinking);
      return answer;
    } finally {
      clearTimeout(timer);
      if (answer && !session.game.assisted) session.refresh();
      if (byId("message").textContent === thinking) screen.showMessage("");
    }
  }

  /** @type {(session: GameSession, hint: Schemas["Hint"]) => void} */
  #showHint(session, hint) {
    const { moves, guess, why } = hint;
    const count = moves.length - 1;
    const table = moves.slice(0, -1).reduce(play, session.table);
    const move = describeCardMove(table, moves[count]);
    const turns = ngettext("Turn the stock once.", "Turn the stock %(count)s times.", count);
    const doubt = guess
      ? gettext("This is only a guess: the coach is not sure that the game can be won.")
      : "";
    const then = count ? interpolate(gettext("Then: %(move)s"), { move }) : "";
    this.#prompts.show({
      symbol: "hint",
      title: count ? interpolate(turns, { count }) : move,
      text: [then, why, doubt].join(" ").trim(),
      ...(count ? { from: ["stock"] } : marksFor(table, moves[0])),
    });
    this.#following = count ? { session, hint } : null;
  }

  /** @type {(entries: string[], session: GameSession) => void} If the player turned the stock as told, shows the next step. */
  #advanceHint(entries, session) {
    const hint = this.#following?.session === session && this.#following.hint;
    this.#following = null;
    if (hint && entries.join() === TURN && session.version === hint.version + 1)
      this.#showHint(session, { ...hint, version: session.version, moves: hint.moves.slice(1) });
  }

  /** @type {(review: Schemas["Review"], session: GameSession) => void} */
  #showVerdict = (review, session) => {
    if (review.verdict === "winnable") {
      this.#prompts.show({
        symbol: "check",
        title: gettext("Yes."),
        text: gettext("This game can still be won."),
      });
    } else if (review.verdict === "unknown") {
      const text = gettext("The coach found neither a win nor a proof that there is none.");
      this.#prompts.show({ symbol: "scales", title: gettext("Not sure."), text });
    } else if (review.last_winnable === null) {
      this.#showNoWinEarlier(review, session);
    } else {
      this.#prompts.show({
        symbol: "scales",
        title: gettext("No win is left from here."),
        text: gettext("Rewind goes back to the last position that could be won."),
        action: { label: gettext("Rewind"), run: () => this.#screen.run(() => this.rewind()) },
      });
    }
  };

  /** @type {(review: Schemas["Review"], session: GameSession) => void} */
  #showNoWinEarlier({ deal }, session) {
    const title =
      deal === "lost" ? gettext("This deal could not be won.") : gettext("No win is left from here.");
    const text =
      deal === "lost"
        ? gettext("It was nothing you did. See how many cards you can bring home, or take another.")
        : gettext("The coach found no win earlier in the game either.");
    const action = { label: gettext("New deal"), run: () => newDeal(this.#screen, session) };
    this.#prompts.show({ symbol: "scales", title, text, action });
  }
}
