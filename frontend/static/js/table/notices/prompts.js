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
 * @property {Step} [step] what a tap on the prompt plays
 * @property {HTMLElement[]} [links] they follow the text
 * @property {string} [aside] a quieter line, which goes at the game's first move
 * @property {boolean} [plain] it has no Dismiss button, so only playing on ends it
 * @property {HTMLElement[]} [choices] a row of buttons, in place of `action`
 * @property {string[]} [from] piles to mark as the source
 * @property {string[]} [to] piles to mark as the target
 * @property {string[]} [named] other piles that the prompt is about, and must not cover
 * @property {Record<string, number>} [counts] how many cards of a source to mark, if not just one
 * @property {string} [move] the move that is marked
 * @property {(count: number) => void} [onTurn] called if the player next turns the stock, once or several times
 * @property {() => void} [onRead] keeps the text up through a few quick moves. It is not called if another prompt
 *   replaces this one before there was time to read it.
 */
/** @typedef {{moves: string[], picture: Element, label: string, spoken: string}} Step */

const READING_MS = 8000;

export class Prompts {
  /** @type {{onRead: () => void, timer: number} | null} */
  #unread = null;
  /** @type {((count: number) => void) | undefined} */
  #onTurn;
  /** @type {string[] | undefined} */
  #named;
  #screen;

  /** @param {import("../table-screen.js").TableScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    let position = "";
    screen.onChange((change, { positionKey, canMove }) => {
      if (positionKey === position) return;
      position = positionKey;
      const played = change.kind === "play" && canMove ? change.entries : [];
      const turns = played.every((entry) => entry === TURN) ? played.length : 0;
      if (turns && this.#onTurn) this.#onTurn(turns);
      else if (played.length && this.#unread) this.#screen.input.suggest({ named: this.#named });
      else this.hide();
    });
    addEventListener("pagehide", this.#markRead);
  }

  get showing() {
    return byId("prompt").firstChild !== null;
  }

  /**
   * @param {Prompt} prompt
   * @param {boolean} [inPlace] it follows on from the last one, and keeps its size so that a second tap finds it
   */
  show(
    {
      symbol,
      title,
      text,
      spoken,
      action,
      step,
      links = [],
      aside,
      plain,
      choices,
      onTurn,
      onRead,
      ...marks
    },
    inPlace = false,
  ) {
    const last = inPlace && byId("prompt").querySelector("div");
    const hadFocus = byId("prompt").contains(document.activeElement);
    [this.#onTurn, this.#named] = [onTurn, marks.named];
    clearTimeout(this.#unread?.timer);
    this.#unread = onRead ? { onRead, timer: setTimeout(this.#markRead, READING_MS) } : null;
    this.#screen.showMessage("");
    const body = spoken
      ? [el("span", { "aria-hidden": true }, text), el("span", { class: "visually-hidden" }, spoken)]
      : text;
    const words = el("p", null, title && el("strong", null, title), title && " ", body);
    if (links.length) words.append(el("span", { class: "prompt-links" }, links));
    if (aside) words.append(" ", el("span", { class: "prompt-aside" }, aside));
    const act = () => {
      if (onRead) this.hide(); // a lesson that is acted on has been read
      action?.run();
    };
    const button = action && el("button", { class: "button primary", onclick: act }, action.label);
    const row = choices && el("div", { class: "prompt-choices" }, choices);
    const close = plain ? null : iconButton("close", gettext("Dismiss"), () => this.hide());
    const lead = step ? this.#stepButton(step) : icon(symbol);
    const box = el("div", { class: last ? "prompt in-place" : "prompt" }, lead, words, close, button, row);
    if (last) box.style.minHeight = `${last.getBoundingClientRect().height}px`;
    fill(byId("prompt"), box);
    if (hadFocus) (step ? lead : (close ?? this.#screen.board.piles.stock)).focus();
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

  #stepButton(/** @type {Step} */ { moves, picture, label, spoken }) {
    const props = {
      class: "prompt-step",
      "data-key": "prompt-step",
      "aria-label": `${label}: ${spoken}`,
      onclick: () => this.#screen.session?.play(moves),
      // A key held a moment too long must not take the second step too.
      onkeydown: (/** @type {KeyboardEvent} */ event) => event.repeat && event.preventDefault(),
    };
    return el("button", props, picture, label);
  }

  #markRead = () => {
    clearTimeout(this.#unread?.timer);
    this.#unread?.onRead();
    this.#unread = null;
  };
}
