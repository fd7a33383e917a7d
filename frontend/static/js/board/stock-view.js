// Draws the waste and the stock as rows of cards, and marks the cards that each pass brings up.
// Like the board, it makes no requests and takes no input by itself.

import { broughtUp, hasPlace, passesOf, turnsToReach } from "../game/stock.js";
import { el, fill } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { smallCard } from "./small-card.js";
import { cardLabel, noteText, shortName, stockSentences } from "./stock-text.js";

/** @import {Card, Table} from "../game/rules.js" */
/**
 * @typedef {object} Cell One card of the view.
 * @property {HTMLElement} element
 * @property {Card | null} face null if the player has not seen it
 * @property {number} [turns] how many bring it up, if any do
 * @property {boolean} [isTop] of the waste
 */

const PASSES = /** @type {const} */ (["thisPass", "nextPass", "withoutTop"]);

const mark = (/** @type {string} */ pass) => el("i", { "data-pass": pass });

export class StockView {
  cards = el("div", { class: "stock-cards", role: "toolbar", "aria-label": gettext("Cards") });
  /** @type {Cell[]} From the bottom of the waste to the bottom of the stock. */
  cells = [];
  #legend = el("p", { class: "stock-legend", "aria-hidden": true });
  #note = el("p", { class: "stock-note", "aria-hidden": true });
  #sentences = el("div", { class: "visually-hidden" });

  constructor(/** @type {HTMLElement} */ root) {
    root.classList.add("stock-view");
    root.append(this.cards, this.#legend, this.#note, this.#sentences);
  }

  /**
   * @param {Table} table
   * @param {Card[]} [unseen] the cards to draw face down
   * @param {Table} [origin] the table from which the turns to a card are counted
   */
  show(table, unseen = [], origin = table) {
    const passes = passesOf(table);
    const marked = PASSES.map((pass) => (table.draw > 1 ? broughtUp(passes[pass]) : []));
    const reach = turnsToReach(origin);
    const focused = this.cards.contains(document.activeElement);
    this.#lay(table.talon.map((card) => (unseen.includes(card) ? null : card)));
    for (const [index, cell] of this.cells.entries()) {
      const [{ element, face }, card] = [cell, table.talon[index]];
      const fits = face !== null && hasPlace(table, card);
      [cell.turns, cell.isTop] = [reach.get(index + 1), card === passes.top];
      element.classList.toggle("top", cell.isTop);
      element.classList.toggle("has-place", fits);
      element.classList.toggle("skipped", cell.turns === undefined && !cell.isTop);
      element.setAttribute("aria-label", cardLabel(cell, fits));
      for (const [n, sign] of element.querySelectorAll("i").entries())
        sign.hidden = !marked[n].includes(card);
    }
    // The keys carry on from the waste's top card, unless the player is on another card of the view.
    const current = this.cells.find(({ element }) => element === document.activeElement);
    this.setTabStop(current ?? this.cells[Math.max(0, table.turned - 1)], focused);
    this.#showLegend(table, passes.top);
    this.#note.textContent = noteText(table, unseen);
    fill(
      this.#sentences,
      stockSentences(table, unseen).map((sentence) => el("p", null, sentence)),
    );
  }

  /** @type {(cell: Cell | undefined, focus: boolean) => void} Tab stops at one card, and the arrows reach the others. */
  setTabStop(cell, focus) {
    for (const { element } of this.cells) element.tabIndex = element === cell?.element ? 0 : -1;
    if (focus) cell?.element.focus();
  }

  /** A card that stays keeps its element, and with it the focus. */
  #lay(/** @type {(Card | null)[]} */ faces) {
    const old = this.cells;
    this.cells = faces.map((face, index) => {
      const kept = face ? old.find((cell) => cell.face === face) : !old[index]?.face && old[index];
      if (kept) return kept;
      const props = { role: "button", "data-key": face ?? "unseen" };
      return {
        face,
        element: el("span", props, smallCard(face), el("span", { class: "stock-marks" }, PASSES.map(mark))),
      };
    });
    for (const cell of old) if (!this.cells.includes(cell)) cell.element.remove();
    for (const [index, { element }] of this.cells.entries()) {
      const present = this.cards.children[index] ?? null;
      if (present !== element) this.cards.insertBefore(element, present);
    }
  }

  /** @type {(table: Table, top?: Card) => void} */
  #showLegend({ draw, redeals }, top) {
    const hasNext = draw > 1 && redeals !== 0;
    /** @type {(sample: HTMLElement, text: string) => HTMLElement} */
    const entry = (sample, text) => el("span", null, sample, text);
    const ifPlayed = top && interpolate(gettext("Next, without %(card)s"), { card: shortName(top) });
    fill(
      this.#legend,
      entry(el("b", null), gettext("Fits now")),
      draw > 1 && entry(mark("thisPass"), gettext("This pass")),
      hasNext && entry(mark("nextPass"), gettext("Next pass")),
      hasNext && ifPlayed && entry(mark("withoutTop"), ifPlayed),
    );
  }
}
