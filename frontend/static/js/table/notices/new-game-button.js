// The New game button. It deals another like this at once, and then offers an easier or a harder deal.

import { rulesTitle } from "../../lib/boot.js";
import { byId, el } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { defaultTitle } from "../../modes/registry.js";
import { chooseGame } from "../input/keyboard.js";
import { difficulties } from "../session/difficulties.js";
import { dealAfresh, requestLike } from "../session/game-actions.js";

/** @import {GameSession} from "../session/game-session.js" */

/** A contest has no "another like this", and a guest did not choose this game. */
const hasAnother = (/** @type {GameSession} */ { access, game, mode }) =>
  access === "own" && (!defaultTitle(game) || Boolean(mode?.newDealRequest));

export class NewGameButton {
  #screen;
  #prompts;

  /**
   * @param {import("../table-screen.js").TableScreen} screen
   * @param {import("./prompts.js").Prompts} prompts
   */
  constructor(screen, prompts) {
    this.#screen = screen;
    this.#prompts = prompts;
    byId("new-game").onkeydown = (event) =>
      void (event.repeat && event.key === "Enter" && event.preventDefault());
  }

  async press() {
    await this.#screen.modeLoaded;
    const { session } = this.#screen;
    await (session && hasAnother(session) ? this.#deal(requestLike(session)) : chooseGame(this.#screen));
  }

  async #deal(/** @type {object} */ request) {
    const left = this.#screen.session;
    byId("new-game").setAttribute("aria-busy", "true");
    const dealt = await dealAfresh(this.#screen, request).finally(() =>
      byId("new-game").removeAttribute("aria-busy"),
    );
    if (dealt) this.#offerOthers(dealt, Boolean(left?.version && left.status === "playing"));
  }

  /** @type {(session: GameSession, leftUnfinished: boolean) => void} */
  #offerOthers(session, leftUnfinished) {
    const choices = difficulties(session).map(({ name, request }) => {
      const onclick = () => this.#screen.run(() => this.#deal(request));
      const current = request.difficulty === session.game.difficulty;
      return el("button", { class: "button", "aria-current": current, onclick }, name);
    });
    const more = el(
      "button",
      { class: "button quiet", "aria-haspopup": "dialog", onclick: () => chooseGame(this.#screen) },
      gettext("More"),
    );
    this.#prompts.show({
      symbol: "cards",
      title: leftUnfinished ? gettext("Last game saved.") : undefined,
      text: rulesTitle(session.game) ? gettext("Or play the classic rules:") : gettext("Easier or harder?"),
      choices: [...choices, more],
    });
  }
}
