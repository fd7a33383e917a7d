// Hint, "Can I still win?" and Rewind. The server's solver gives the answers, and this module shows them.

import { byId } from "../../lib/dom.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { retryWhileBusy } from "../../net/retry.js";
import { confirmCoach, newDeal } from "../session/game-actions.js";
import { pointAtMove } from "./move-prompt.js";

/** @import {GameSession} from "../session/game-session.js" */
/** @import {Prompt} from "../notices/prompts.js" */
/** @typedef {import("../../../../types/api.js").components["schemas"]} Schemas */

const noWinLeft = () => gettext("No win is left from here.");

/** @returns {Prompt} */
const nothingToRewind = () => ({
  symbol: "check",
  title: gettext("No need to rewind."),
  text: gettext("This game can still be won."),
});

function peekedText(/** @type {GameSession} */ { table: { rules } }) {
  if (rules.open_reserve) return "";
  return rules.redeals === null
    ? gettext("The coach had to look under the reserve for this move.")
    : gettext("The coach had to look at face-down cards for this move.");
}

export class Coach {
  /** @type {WeakSet<GameSession>} Games whose last hint said that no win is left. */
  #knownLost = new WeakSet();
  #asking = false;
  /** @type {WeakMap<GameSession, () => unknown>} Questions that were answered after the player left the game. */
  #undelivered = new WeakMap();
  #screen;
  #prompts;

  /**
   * @param {import("../table-screen.js").TableScreen} screen
   * @param {import("../notices/prompts.js").Prompts} prompts
   */
  constructor(screen, prompts) {
    this.#screen = screen;
    this.#prompts = prompts;
    screen.onChange((change, session) => {
      const askAgain = change.kind === "open" && this.#undelivered.get(session);
      if (askAgain && this.#undelivered.delete(session)) screen.run(askAgain);
    });
  }

  hint() {
    return this.#ask("hint", this.#showHint);
  }

  canIWin() {
    return this.#ask("review", this.#showVerdict);
  }

  rewind() {
    return this.#ask("review", async (/** @type {Schemas["Review"]} */ review, session) => {
      if (review.verdict === "winnable") return this.#prompts.show(nothingToRewind());
      if (review.last_winnable === null) return this.#showVerdict(review, session);
      const count = review.moves.length - review.last_winnable;
      await session.undoMany(count);
      const title = interpolate(ngettext("Back %(count)s move.", "Back %(count)s moves.", count), { count });
      this.#prompts.show({ symbol: "rewind", title, text: gettext("From here the game can be won.") });
    });
  }

  /**
   * Asking marks the game as assisted, so the player always gets an answer, even after leaving and coming back.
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
      if (confirmed || (await confirmCoach(screen, session))) answer = await this.#request(session, question);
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
    // The table shows no winning line, and receiving one would mark later games on this deal as assisted too.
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

  /** @type {(hint: Schemas["Hint"], session: GameSession) => unknown} */
  #showHint = (hint, session) => {
    if (hint.verdict === "lost") return this.#showLostHint(hint, session);
    this.#knownLost.delete(session);
    if (!hint.moves.length) return this.#screen.showMessage(gettext("The coach can find no move here."));
    const notes = [
      hint.why,
      hint.guess && gettext("This is only a guess: the coach is not sure that the game can be won."),
      hint.peeked && peekedText(session),
    ];
    pointAtMove(this.#prompts, session.table, hint.moves, { symbol: "hint", notes });
  };

  /** @type {(hint: Schemas["Hint"], session: GameSession) => unknown} The first such hint also offers a way out of the loss. */
  #showLostHint(hint, session) {
    const { homeward, most_home: count, version, why } = hint;
    const show = (/** @type {Schemas["Review"] | null} */ review) => {
      const { title, action } = review ? this.#loss(review, session) : { title: noWinLeft() };
      const reach =
        count &&
        interpolate(
          ngettext(
            "You can still end with %(count)s card home.",
            "You can still end with %(count)s cards home.",
            count,
          ),
          { count },
        );
      this.#knownLost.add(session);
      pointAtMove(this.#prompts, session.table, homeward, {
        symbol: "hint",
        title,
        notes: [why, reach],
        action,
      });
    };
    if (homeward.length && this.#knownLost.has(session)) return show(null);
    // Only the review knows whether there is a winnable position to go back to.
    const use = (/** @type {Schemas["Review"]} */ review) => {
      if (session.version !== version) return this.#ask("hint", this.#showHint, true);
      if (homeward.length) return show(review);
      const text = gettext("The coach finds no way to bring more cards home.");
      this.#prompts.show({ ...this.#loss(review, session), text });
    };
    return this.#ask("review", use, true);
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
    } else {
      this.#prompts.show(this.#loss(review, session));
    }
  };

  /** @type {(review: Schemas["Review"], session: GameSession) => Prompt} What to say and offer when no win is left. */
  #loss({ deal, last_winnable }, session) {
    const screen = this.#screen;
    if (last_winnable !== null) {
      const text = gettext("Rewind goes back to the last position that could be won.");
      const action = { label: gettext("Rewind"), run: () => screen.run(() => this.rewind()) };
      return { symbol: "scales", title: noWinLeft(), text, action };
    }
    const title = deal === "lost" ? gettext("This deal could not be won.") : noWinLeft();
    const text =
      deal === "lost"
        ? gettext("It was nothing you did. See how many cards you can bring home, or take another.")
        : gettext("The coach found no win earlier in the game either.");
    const action = { label: gettext("New game"), run: () => newDeal(screen, session) };
    return { symbol: "scales", title, text, action };
  }
}
