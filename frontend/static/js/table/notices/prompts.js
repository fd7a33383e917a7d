// Shows a short note from the coach or a lesson on the table. It never blocks a move.

import { TURN } from "../../game/rules.js";
import { byId, el, fill, icon, iconButton } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";

/**
 * @typedef {object} Prompt It stays until it is dismissed or the position changes.
 * @property {string} symbol
 * @property {string} [title]
 * @property {string} text
 * @property {string} [spoken] what a screen reader gets in place of `text`
 * @property {{label: string, run: () => unknown}} [action]
 * @property {HTMLElement[]} [links] they follow the text
 * @property {HTMLElement[]} [choices] a row of buttons, in place of `action`
 * @property {string[]} [from] piles to mark as the source
 * @property {string[]} [to] piles to mark as the target
 * @property {Record<string, number>} [counts] how many cards of a source to mark, if not just one
 * @property {string} [move] the move that is marked
 * @property {() => void} [onTurn] called if the player's next move turns the stock
 * @property {() => void} [onRead] keeps the text up through a few quick moves. It is not called if another prompt
 *   replaces this one before there was time to read it.
 */

const READING_MS = 8000;

export class Prompts {
  /** @type {{onRead: () => void, timer: number} | null} */
  #unread = null;
  /** @type {(() => void) | undefined} */
  #onTurn;
  #screen;

  /** @param {import("../table-screen.js").TableScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    let position = "";
    screen.onChange((change, { positionKey, canMove }) => {
      if (positionKey === position) return;
      position = positionKey;
      const played = change.kind === "play" && canMove ? change.entries.join() : "";
      if (played === TURN && this.#onTurn) this.#onTurn();
      else if (played && this.#unread) this.#screen.input.suggest({});
      else this.hide();
    });
    addEventListener("pagehide", this.#markRead);
  }

  get showing() {
    return byId("prompt").firstChild !== null;
  }

  show(
    /** @type {Prompt} */ {
      symbol,
      title,
      text,
      spoken,
      action,
      links = [],
      choices,
      onTurn,
      onRead,
      ...marks
    },
  ) {
    this.#onTurn = onTurn;
    clearTimeout(this.#unread?.timer);
    this.#unread = onRead ? { onRead, timer: setTimeout(this.#markRead, READING_MS) } : null;
    this.#screen.showMessage("");
    const body = spoken
      ? [el("span", { "aria-hidden": true }, text), el("span", { class: "visually-hidden" }, spoken)]
      : text;
    const words = el("p", null, title && el("strong", null, title), title && " ", body);
    if (links.length) words.append(el("span", { class: "prompt-links" }, links));
    const button = action && el("button", { class: "button primary", onclick: action.run }, action.label);
    const row = choices && el("div", { class: "prompt-choices" }, choices);
    const close = iconButton("close", gettext("Dismiss"), () => this.hide());
    fill(byId("prompt"), el("div", { class: "prompt" }, icon(symbol), words, close, button, row));
    this.#screen.input.suggest(marks);
  }

  hide() {
    if (!this.showing) return;
    this.#onTurn = undefined;
    if (byId("prompt").contains(document.activeElement)) this.#screen.board.piles.stock.focus();
    fill(byId("prompt"));
    this.#screen.input.suggest({});
    this.#markRead();
  }

  #markRead = () => {
    clearTimeout(this.#unread?.timer);
    this.#unread?.onRead();
    this.#unread = null;
  };
}
