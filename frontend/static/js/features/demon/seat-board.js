// One seat's cards, on solitaire's board. A card that goes home leaves it for the shared piles.

import { Board } from "../../board/board.js";
import { isKnown } from "../../game/rules.js";
import { el } from "../../lib/dom.js";
import { cardsHeld } from "./rules.js";

/** @import {Box, fit} from "../../board/layout.js" */
/** @import {Card, Table} from "../../game/rules.js" */

const STAMP_MS = 1500;

export class SeatBoard extends Board {
  /** Called after each drawing, which labels the foundations as solitaire's. */
  onDraw = () => {};
  /** Holds the cards that are home, outside the page. */
  #away = document.createElement("div");

  /**
   * @param {HTMLElement} root
   * @param {typeof fit} fitTo
   */
  constructor(root, fitTo) {
    super(root, { fitTo });
  }

  /** @type {Board["show"]} */
  show(table, transition = "move") {
    const deck = deckOf(table, transition === "move" ? this.table?.deck : undefined);
    const next = { ...table, deck };
    // Drawing drops a card that is being dragged, so an equal table is left alone.
    if (transition === "move" && JSON.stringify(next) === JSON.stringify(this.table)) return;
    this.#putAway(next);
    super.show(next, transition);
    this.onDraw();
  }

  refit() {
    super.refit();
    this.onDraw();
  }

  /** @type {(card: Card) => Box | undefined} Where the card is in the window, even while it is dragged. */
  boxOf(card) {
    const view = this.#viewOf(card);
    if (!view?.element.isConnected) return undefined;
    const [corner, { x, y }] = [this.root.getBoundingClientRect(), view.point];
    return { x: corner.x + x, y: corner.y + y, width: this.layout.width, height: this.layout.height };
  }

  /** @type {(card: Card, name: string, colour: string) => void} Puts a rival's name on a card, for a moment. */
  stamp(card, name, colour) {
    const stamp = el("bdi", { class: `stamp ${colour}` }, name);
    this.#viewOf(card)?.element.append(stamp);
    setTimeout(() => stamp.remove(), STAMP_MS);
  }

  /** @type {(card: Card) => Board["cards"][number] | undefined} */
  #viewOf(card) {
    return this.cards[this.table?.deck.indexOf(card) ?? -1];
  }

  /** A card waits at its suit's piles, so that it slides back from there if it was too late. */
  #putAway(/** @type {Table} */ table) {
    const held = new Set(cardsHeld(table));
    for (const [place, view] of this.cards.entries()) {
      if (held.has(table.deck[place]) || !view.element.isConnected) continue;
      const pile = isKnown(view.card) ? `f${view.card[1]}` : "reserve";
      const box = this.layout.piles[pile];
      const x = box.x + (box.width - this.layout.width) / 2;
      view.put(view.card, { pile, index: 0, x, y: box.y, up: true, buried: false }, this.#away, box);
    }
  }
}

/**
 * Gives each card a place that it keeps for the round. A card that turns up takes the place of its face-down self.
 * @type {(table: Table, before?: Card[]) => Card[]}
 */
function deckOf(table, before) {
  if (!before) return [...table.reserve, ...table.columns.flat(), ...table.talon];
  const [deck, held] = [[...before], cardsHeld(table)];
  const freed = deck.flatMap((card, place) => (isKnown(card) || held.includes(card) ? [] : place));
  for (const card of held) if (!deck.includes(card)) deck[freed.pop() ?? deck.length] = card;
  return deck;
}
