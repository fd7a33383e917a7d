// Draws the waste and the stock as one row of cards, and marks the cards that each pass brings up.
// Like the board, it makes no requests and takes no input.

import { hasPlace, passesOf } from "../game/stock.js";
import { el, fill } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { smallCard } from "./small-card.js";
import { regroupingText, shortName, stockSentences } from "./stock-text.js";

/** @import {Card, Table} from "../game/rules.js" */

const PASSES = /** @type {const} */ (["thisPass", "nextPass", "withoutTop"]);

/** @type {(pass: string, part?: string) => HTMLElement} One card's part of the line that joins its group. */
const mark = (pass, part) => el("i", { "data-pass": pass, "data-part": part });

/** @type {(groups: Card[][], card: Card) => string} Where in its group a card is. */
function partOf(groups, card) {
  const group = groups.find((cards) => cards.includes(card));
  if (!group) return "none";
  if (group.at(-1) === card) return group.length > 1 ? "last" : "only";
  return group[0] === card ? "first" : "middle";
}

export class StockView {
  #cards = el("div", { class: "stock-cards", "aria-hidden": true });
  #legend = el("p", { class: "stock-legend", "aria-hidden": true });
  #note = el("p", { class: "stock-note", "aria-hidden": true });
  #sentences = el("div", { class: "visually-hidden" });
  /** The faces that are drawn. Most turns change only the marks. */
  #faces = "";
  #root;

  constructor(/** @type {HTMLElement} */ root) {
    this.#root = root;
    root.classList.add("stock-view");
    root.append(this.#cards, this.#legend, this.#note, this.#sentences);
  }

  /**
   * @param {Table} table
   * @param {Card[]} [unseen] the cards to draw face down
   */
  show(table, unseen = []) {
    const passes = passesOf(table);
    const faces = table.talon.map((card) => (unseen.includes(card) ? null : card));
    if (faces.join() !== this.#faces) {
      const cell = (/** @type {Card | null} */ face) =>
        el("span", null, mark("thisPass"), smallCard(face), mark("nextPass"), mark("withoutTop"));
      fill(this.#cards, faces.map(cell));
      this.#faces = faces.join();
    }
    for (const [index, card] of table.talon.entries()) {
      const cell = this.#cards.children[index];
      cell.classList.toggle("top", card === passes.top);
      cell.classList.toggle("has-place", faces[index] !== null && hasPlace(table, card));
      for (const [n, part] of cell.querySelectorAll("i").entries())
        part.dataset.part = partOf(passes[PASSES[n]], card);
    }
    this.#root.dataset.draw = String(table.draw);
    this.#showLegend(table, passes.top);
    this.#note.textContent = regroupingText(table, unseen, shortName);
    fill(
      this.#sentences,
      stockSentences(table, unseen).map((sentence) => el("p", null, sentence)),
    );
  }

  /** @type {(event: Event) => number} The place in the row of the card that was clicked, from 1, or else 0. */
  placeOf({ target }) {
    return [...this.#cards.children].findIndex((cell) => cell.contains(/** @type {Node} */ (target))) + 1;
  }

  /** @type {(table: Table, top?: Card) => void} */
  #showLegend({ draw, redeals }, top) {
    const hasNext = draw > 1 && redeals !== 0;
    /** @type {(sample: HTMLElement, text: string) => HTMLElement} */
    const entry = (sample, text) => el("span", null, sample, text);
    const ifPlayed = top && interpolate(gettext("Next, without %(card)s"), { card: shortName(top) });
    fill(
      this.#legend,
      draw > 1 && entry(mark("thisPass", "only"), gettext("This pass")),
      hasNext && entry(mark("nextPass", "only"), gettext("Next pass")),
      hasNext && ifPlayed && entry(mark("withoutTop", "only"), ifPlayed),
      entry(el("b", null), gettext("Fits now")),
    );
  }
}
