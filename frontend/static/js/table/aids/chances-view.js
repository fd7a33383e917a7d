// Draws the coach's advice: a bar for the position, a label on each card that can move, and a button for each
// move that needs the stock turned first.

import { describeMoves } from "../../board/move-description.js";
import { smallCard } from "../../board/small-card.js";
import { lastMove } from "../../game/history.js";
import { cardsIn, isRun, movingCards, sourceOf, TURN } from "../../game/rules.js";
import { fillsLaterGap } from "../../game/stock.js";
import { el, fill, icon } from "../../lib/dom.js";
import { formatPercent } from "../../lib/format.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { nextStep } from "./move-prompt.js";

/** @import {Move, Table} from "../../game/rules.js" */
/** @import {Advice, Option} from "./advice-requests.js" */

/** @typedef {Option & {figure: string, spoken: string, look: string}} Shown */

/** The coach's chances are rough under some rules, and then they only rank the moves. A move this far behind is worse. */
const NOTICEABLE = 0.1;

/** @type {(option: Option, advice: Advice) => Shown} */
function shownAs(option, { calibrated, chance: best }) {
  const { chance } = option;
  const isBest = formatPercent(chance) === formatPercent(best) && chance > 0;
  const rank = isBest
    ? gettext("Best")
    : chance > 0 && best - chance < NOTICEABLE
      ? gettext("Good")
      : gettext("Poor");
  const figure = calibrated ? formatPercent(chance) : rank;
  return {
    ...option,
    figure,
    spoken: calibrated ? chanceText(chance) : `${rank}.`,
    look: isBest ? "best" : "",
  };
}

const chanceText = (/** @type {number} */ chance) =>
  interpolate(gettext("Winning chance %(chance)s."), { chance: formatPercent(chance) });

/** @type {(table: Table, move: Move) => Element} The card that a move goes onto, a house, or a gap. */
function targetPicture(table, move) {
  if (move === TURN) return icon("retry");
  if (move[1] === "f") return icon("home");
  const card = cardsIn(table, move[1]).at(-1);
  return card ? smallCard(card) : el("span", { class: "gap" });
}

/** @type {(table: Table, option: Shown) => string} */
const describeOption = (table, { moves, spoken }) => [...describeMoves(table, moves), spoken].join(" ");

/** @type {(table: Table, option: Shown) => HTMLElement} A column's label is on its last card, so it says how many move. */
function cardLabel(table, { moves: [move], figure, look }) {
  const count = movingCards(table, move).length;
  const size = interpolate(ngettext("%(count)s card", "%(count)s cards", count), { count });
  const parts = [targetPicture(table, move), figure];
  return el("span", { class: look, "data-move": move }, count > 1 && el("small", null, size), parts);
}

/** Why there are no chances yet. */
export function waitingText(/** @type {import("../../net/api.js").ApiError | null} */ error) {
  if (!error?.temporary) return error?.message ?? "";
  return error.status
    ? gettext("The coach is busy. Trying again…")
    : gettext("The coach cannot be reached. Trying again…");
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
  /** @type {HTMLElement | null} The button that turned the stock. It stays where it is, and now plays its card. */
  #picked = null;
  #board;
  #onPick;

  /**
   * @param {import("../../board/board.js").Board} board
   * @param {(table: Table, option: Option) => void} onPick called when a stock card's button is pressed
   */
  constructor(board, onPick) {
    this.#board = board;
    this.#onPick = onPick;
  }

  get element() {
    return this.#root;
  }

  hide() {
    this.dropPick();
    this.wait("");
    this.#spoken.textContent = "";
    this.#root.hidden = true;
  }

  dropPick() {
    if (!this.#picked) return;
    if (this.#picked === document.activeElement) this.#board.piles.stock.focus();
    this.#picked.remove();
    this.#picked = null;
    this.#later.style.gridTemplateColumns = "";
  }

  /** Removes every figure, and keeps the room for them. */
  wait(/** @type {string} */ status) {
    const board = this.#board;
    const focused = document.activeElement;
    if (this.#root.contains(focused) && focused !== this.#picked) board.piles.stock.focus();
    this.#shown = null;
    this.#root.hidden = false;
    this.#root.dataset.ready = "false";
    this.#figure.textContent = "…";
    if (this.#status.textContent !== status) this.#status.textContent = status;
    for (const child of [...this.#later.children]) if (child !== this.#picked) child.remove();
    fill(this.#descriptions);
    for (const labels of board.root.querySelectorAll(".chance-labels")) labels.remove();
    for (const pile of Object.values(board.piles)) pile.removeAttribute("aria-describedby");
  }

  /** @type {(table: Table, advice: Advice) => void} */
  show(table, advice) {
    if (advice === this.#shown) return;
    this.wait("");
    this.#shown = advice;
    const spoken = advice.calibrated ? chanceText(advice.chance) : gettext("The coach has ranked the moves.");
    Object.assign(this.#root.dataset, { ready: true, calibrated: advice.calibrated });
    this.#figure.textContent = advice.calibrated ? formatPercent(advice.chance) : "";
    this.#bar.style.width = advice.calibrated ? `${100 * advice.chance}%` : "0";
    if (this.#spoken.textContent !== spoken) this.#spoken.textContent = spoken;

    // A run can be moved back, so it loses nothing. It gets a label only if the best plan starts with it.
    const options = advice.options
      .filter(({ moves }, index) => !fillsLaterGap(table, moves.at(-1) ?? "") && !(index && isRun(moves[0])))
      .map((option) => shownAs(option, advice));
    const [now, later] = [
      options.filter(({ moves }) => moves.length === 1),
      options.filter(({ moves }) => moves.length > 1),
    ];
    for (const pile of new Set(now.map(({ moves }) => sourceOf(moves[0])))) {
      const own = now.filter(({ moves }) => sourceOf(moves[0]) === pile);
      this.#label(table, pile, own);
    }
    const isUnseen = options.some(({ moves }) => moves.join() === TURN);
    const none = el(
      "p",
      null,
      isUnseen ? gettext("The stock has not been seen yet") : gettext("No move from the stock"),
    );
    this.#later.append(...later.map((option) => this.#button(table, option)));
    if (this.#picked) return;
    if (!later.length) this.#later.append(none);
    this.#later.scrollLeft = 0;
  }

  /** @type {(table: Table, pile: string, options: Shown[]) => void} */
  #label(table, pile, options) {
    const labels = options.map((option) => cardLabel(table, option));
    const id = `chances-${pile}`;
    const text = options.map((option) => describeOption(table, option)).join(" ");
    const card = this.#board.viewsIn(pile).at(-1)?.element;
    card?.append(el("span", { class: "chance-labels", "aria-hidden": true }, labels));
    this.#descriptions.append(el("p", { id }, text));
    this.#board.piles[pile].setAttribute("aria-describedby", id);
  }

  /** @type {(table: Table, option: Shown) => HTMLElement} */
  #button(table, option) {
    const last = lastMove(table, option.moves);
    const label = el("small", null);
    const button = el(
      "button",
      { class: option.look },
      smallCard(movingCards(last.table, last.move)[0]),
      el("span", { class: "chance" }, targetPicture(last.table, last.move), option.figure),
      label,
    );
    /** @type {(from: Table, rest: Shown) => void} */
    const offer = (from, rest) => {
      label.textContent = nextStep(rest.moves).label;
      button.setAttribute("aria-label", describeOption(from, rest));
      button.dataset.move = rest.moves.join(" ");
      button.onclick = () => {
        if (button !== this.#picked) {
          this.#pick(button);
          offer(last.table, { ...option, moves: [last.move] });
        }
        this.#onPick(from, rest);
      };
    };
    // A key held a moment too long must not play the card too.
    button.onkeydown = (event) => void (event.repeat && event.preventDefault());
    offer(table, option);
    return button;
  }

  /** Holds the button in its column of the row, so that a second tap finds it whatever advice arrives meanwhile. */
  #pick(/** @type {HTMLElement} */ button) {
    const { style, children } = this.#later;
    const others = [...children].sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x);
    this.dropPick();
    this.#picked = button;
    button.classList.add("picked");
    button.style.gridArea = `1 / ${others.indexOf(button) + 1}`;
    style.gridTemplateColumns = `repeat(${others.length}, var(--chance-width))`;
  }
}
