// Draws the coach's advice: a bar for the position, a label on each card that can move, and a button for each
// move that needs the stock turned first.

import { smallCard } from "../board/small-card.js";
import { cardsIn, movingCards, play, sourceOf } from "../game/rules.js";
import { fillsLaterGap } from "../game/stock.js";
import { byId, el, fill, icon } from "../lib/dom.js";
import { formatPercent } from "../lib/format.js";
import { gettext, interpolate, ngettext } from "../lib/i18n.js";
import { describeMoves } from "./move-prompt.js";

/** @import {Move, Table} from "../game/rules.js" */
/** @import {Advice, Option} from "./advice-requests.js" */

/** @type {(table: Table, move: Move) => Element} The card that a move goes onto, a house, or a gap. */
function targetPicture(table, move) {
  if (move[1] === "f") return icon("home");
  const card = cardsIn(table, move[1]).at(-1);
  return card ? smallCard(card) : el("span", { class: "gap" });
}

/** @type {(table: Table, option: Option) => string} */
function describeOption(table, { moves, chance }) {
  const values = { move: describeMoves(table, moves).join(" "), chance: formatPercent(chance) };
  return interpolate(gettext("%(move)s Winning chance %(chance)s."), values);
}

/** @type {(table: Table, option: Option, look: string) => HTMLElement} A column's label is on its last card, so it says how many move. */
function cardLabel(table, { moves: [move], chance }, look) {
  const count = movingCards(table, move).length;
  const size = interpolate(ngettext("%(count)s card", "%(count)s cards", count), { count });
  const figure = [targetPicture(table, move), formatPercent(chance)];
  return el("span", { class: look, "data-move": move }, count > 1 && el("small", null, size), figure);
}

export class ChancesView {
  #figure = el("b", null);
  #bar = el("span", null);
  #later = el("div", { class: "chances-later" });
  #status = el("p", { class: "chances-status", role: "status" });
  #descriptions = el("div", { class: "visually-hidden" });
  #spoken = el("p", { class: "visually-hidden", "aria-live": "polite" });
  #root = el(
    "section",
    { id: "chances", "aria-label": gettext("Chances"), hidden: true },
    el("p", { class: "chances-figure", "aria-hidden": true }, this.#figure, gettext("to win")),
    this.#spoken,
    this.#descriptions,
    this.#later,
    this.#status,
    el("div", { class: "chances-bar" }, this.#bar),
  );
  /** @type {Advice | null} */
  #shown = null;
  #board;
  #onPick;

  /**
   * @param {import("../board/board.js").Board} board
   * @param {(table: Table, option: Option) => void} onPick called when a stock card's button is pressed
   */
  constructor(board, onPick) {
    this.#board = board;
    this.#onPick = onPick;
    byId("strip").after(this.#root);
  }

  hide() {
    this.wait("");
    this.#spoken.textContent = "";
    this.#root.hidden = true;
  }

  /** Removes every figure, and keeps the room for them. */
  wait(/** @type {string} */ status) {
    const board = this.#board;
    if (this.#root.contains(document.activeElement)) board.piles.stock.focus();
    this.#shown = null;
    this.#root.hidden = false;
    this.#root.dataset.ready = "false";
    this.#figure.textContent = "…";
    if (this.#status.textContent !== status) this.#status.textContent = status;
    fill(this.#later);
    fill(this.#descriptions);
    for (const labels of board.root.querySelectorAll(".chance-labels")) labels.remove();
    for (const pile of Object.values(board.piles)) pile.removeAttribute("aria-describedby");
  }

  /** @type {(table: Table, advice: Advice) => void} */
  show(table, advice) {
    if (advice === this.#shown) return;
    this.wait("");
    this.#shown = advice;
    const chance = formatPercent(advice.chance);
    const spoken = interpolate(gettext("Winning chance %(chance)s."), { chance });
    this.#root.dataset.ready = "true";
    this.#figure.textContent = chance;
    this.#bar.style.width = `${100 * advice.chance}%`;
    if (this.#spoken.textContent !== spoken) this.#spoken.textContent = spoken;

    const options = advice.options.filter(({ moves }) => !fillsLaterGap(table, moves.at(-1) ?? ""));
    const look = (/** @type {Option} */ option) =>
      formatPercent(option.chance) === formatPercent(options[0].chance) && option.chance > 0 ? "best" : "";
    const [now, later] = [
      options.filter(({ moves }) => moves.length === 1),
      options.filter(({ moves }) => moves.length > 1),
    ];
    for (const pile of new Set(now.map(({ moves }) => sourceOf(moves[0])))) {
      const own = now.filter(({ moves }) => sourceOf(moves[0]) === pile);
      this.#label(table, pile, own, look);
    }
    const none = el("p", null, gettext("No move from the stock"));
    fill(this.#later, later.length ? later.map((option) => this.#button(table, option, look(option))) : none);
    this.#later.scrollLeft = 0;
  }

  /** @type {(table: Table, pile: string, options: Option[], look: (option: Option) => string) => void} */
  #label(table, pile, options, look) {
    const labels = options.map((option) => cardLabel(table, option, look(option)));
    const id = `chances-${pile}`;
    const text = options.map((option) => describeOption(table, option)).join(" ");
    const card = this.#board.viewsIn(pile).at(-1)?.element;
    card?.append(el("span", { class: "chance-labels", "aria-hidden": true }, labels));
    this.#descriptions.append(el("p", { id }, text));
    this.#board.piles[pile].setAttribute("aria-describedby", id);
  }

  /** @type {(table: Table, option: Option, look: string) => HTMLElement} */
  #button(table, option, look) {
    const { moves, chance } = option;
    const count = moves.length - 1;
    const turned = moves.slice(0, -1).reduce(play, table);
    const turns = interpolate(ngettext("%(count)s turn", "%(count)s turns", count), { count });
    return el(
      "button",
      {
        class: look,
        "aria-label": describeOption(table, option),
        "data-move": moves.join(" "),
        onclick: () => this.#onPick(table, option),
      },
      smallCard(movingCards(turned, moves[count])[0]),
      el("span", { class: "chance" }, targetPicture(turned, moves[count]), formatPercent(chance)),
      el("small", null, turns),
    );
  }
}
