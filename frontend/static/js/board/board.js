// Draws a table, and animates each change. It makes no requests, and takes no input by itself.

import { COLUMNS, cardsIn, refusal, TURN } from "../game/rules.js";
import { el, icon, sprite } from "../lib/dom.js";
import { CardView } from "./card.js";
import { passesText, pileLabel, pileName, rankMark } from "./labels.js";
import { fit, PILES, spotsOf } from "./layout.js";

/** @import {Table} from "../game/rules.js" */
/** @import {Layout, Spot} from "./layout.js" */

const FLIGHT_MS = 230;
const SMALL_CARD_PX = 52;
const SPEED_SCALES = { slow: 1.7, normal: 1, fast: 0.55, off: 0 };
const page = document.documentElement;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Multiplies the length of every animation. At 0 there are none. */
export const animationScale = () =>
  reducedMotion.matches ? 0 : (SPEED_SCALES[/** @type {"off"} */ (page.dataset.speed)] ?? 1);

export class Board {
  /** @type {Table | null} */
  table = null;
  /** @type {Layout} */
  layout = fit({ width: 0, height: 0 }, 1, false);
  /** @type {Record<string, HTMLElement>} */
  piles = {};
  /** One view for each position in the deck, so a secret card keeps its element when it is revealed. */
  cards = Array.from({ length: 52 }, () => new CardView());
  /** Called when the board's size changes. @type {Set<() => void>} */
  onResize = new Set();
  #tray = el("div", { class: "tray" });
  #passes = el("span", { class: "passes", "aria-hidden": true });
  #stripHeight;
  #fit;
  #watchers;

  /**
   * @param {HTMLElement} root the board fills it, so CSS must give it a size
   * @param {{stripHeight?: () => number, fitTo?: typeof fit}} [options] `stripHeight` is the pixels that a mode's strip takes
   */
  constructor(root, { stripHeight = () => 0, fitTo = fit } = {}) {
    this.root = root;
    this.#stripHeight = stripHeight;
    this.#fit = fitTo;
    root.classList.add("board");
    root.append(this.#tray);
    for (const pile of PILES) {
      const slot = el("span", { class: "slot", "aria-hidden": true });
      const element = el("div", { class: "pile" }, slot);
      if (pile[0] === "f") slot.append(el("b", {}), sprite(`cards.svg#suit-${pile[1]}`, "suit"));
      else if (pile.length > 1)
        element.append(el("span", { class: "caption" }, `${pileName(pile)} `, el("b", {})));
      if (pile === "stock") {
        slot.append(icon("retry"));
        element.append(this.#passes);
      }
      element.dataset.pile = pile;
      element.setAttribute("role", "img");
      this.piles[pile] = root.appendChild(element);
    }
    const [size, hand] = [new ResizeObserver(() => this.refit()), new MutationObserver(() => this.refit())];
    size.observe(root);
    hand.observe(page, { attributeFilter: ["data-hand"] });
    this.#watchers = [size, hand];
  }

  /**
   * @param {Table} table
   * @param {"move" | "deal" | "jump"} [transition] a deal flies out from the stock; a jump is not animated
   */
  show(table, transition = "move") {
    const before = this.table;
    this.table = table;
    const refitted = (transition !== "move" || before?.draw !== table.draw) && this.#measure(table);
    this.#draw(table, animationScale() && (before || transition === "deal") ? transition : "jump", refitted);
  }

  /** The views of a pile's cards, from bottom to top. */
  viewsIn(/** @type {string} */ pile) {
    const { table } = this;
    return table ? cardsIn(table, pile).map((card) => this.cards[table.deck.indexOf(card)]) : [];
  }

  /**
   * Highlights these piles, and removes this kind of mark from all others.
   * @param {"target" | "over" | "chosen" | "hint-from" | "hint-to" | "named"} kind `named` draws nothing, but keeps notices off
   * @param {string[]} piles
   * @param {Record<string, number>} [counts] how many of a pile's last cards, if not just one
   */
  mark(kind, piles, counts = {}) {
    for (const element of this.root.querySelectorAll(`.${kind}`)) element.classList.remove(kind);
    for (const pile of piles) {
      const cards = this.viewsIn(pile).map((view) => view.element);
      const marked = cards.length
        ? cards.slice(-(counts[pile] ?? 1))
        : this.piles[pile].querySelectorAll(".slot");
      for (const element of marked) element.classList.add(kind);
    }
  }

  destroy() {
    for (const watcher of this.#watchers) watcher.disconnect();
    this.root.replaceChildren();
  }

  /** Fits the piles to the board's size now. A change of size does this by itself, but only at the next frame. */
  refit() {
    if (!this.table || !this.#measure(this.table)) return;
    for (const listener of this.onResize) listener();
    this.#draw(this.table, "jump");
  }

  /** @returns {boolean} whether anything moved */
  #measure(/** @type {Table} */ table) {
    const { root } = this;
    const space = { width: root.clientWidth, height: root.clientHeight, stripHeight: this.#stripHeight() };
    const layout = this.#fit(space, table.draw, page.dataset.hand === "left", table.rules.open_reserve);
    if (JSON.stringify(layout) === JSON.stringify(this.layout)) return false;
    this.layout = layout;
    root.classList.toggle("small-cards", layout.width < SMALL_CARD_PX);
    root.classList.toggle("open-reserve", table.rules.open_reserve);
    root.style.setProperty("--card-width", `${layout.width}px`);
    root.style.setProperty("--card-height", `${layout.height}px`);
    for (const [pile, { x, y, width, height }] of Object.entries({ ...layout.piles, tray: layout.tray })) {
      const box = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
      Object.assign((this.piles[pile] ?? this.#tray).style, box);
    }
    // Notices go at the foot of the columns, where there are seldom cards.
    const { 1: first, 4: last } = layout.piles;
    const foot = {
      left: first.x,
      right: space.width - last.x - last.width,
      bottom: space.height - last.y - last.height,
    };
    for (const [side, px] of Object.entries(foot))
      root.parentElement?.style.setProperty(`--foot-${side}`, `${px}px`);
    return true;
  }

  /**
   * @param {Table} table
   * @param {"move" | "deal" | "jump"} transition
   * @param {boolean} [refitted] the piles have moved
   */
  #draw(table, transition, refitted = false) {
    const { layout } = this;
    const source = { ...layout.piles.stock, pile: "stock", index: 0, up: false, buried: true };
    for (const [card, spot] of spotsOf(table, layout)) {
      const place = table.deck.indexOf(card);
      const view = this.cards[place];
      const was = transition === "deal" ? source : (view.spot ?? source);
      const from = transition === "deal" ? source : view.point;
      const moves = was.x !== spot.x || was.y !== spot.y || view.held;
      const flips = was.up !== spot.up;
      const same = !moves && !flips && was.pile === spot.pile && card === view.card;
      if (transition === "move" && same && !refitted) {
        view.spot = spot;
        if (!spot.buried) view.reveal();
        continue;
      }
      view.put(card, spot, this.piles[spot.pile], layout.piles[spot.pile]);
      const unseen = was.buried && spot.buried && !(transition === "deal" && spot.pile === "reserve");
      if (
        transition === "jump" ||
        unseen ||
        !(moves || flips) ||
        (transition === "deal" && spot.pile === "stock")
      )
        continue;
      const delay = transition === "deal" ? dealDelay(place) : moveDelay(table, was, spot);
      const duration = FLIGHT_MS * (transition === "deal" ? 1.4 : 1);
      view.fly(from, {
        duration: duration * animationScale(),
        delay: delay * animationScale(),
        flips,
        onLand: () => this.#settle(),
      });
    }
    for (const pile of PILES) this.#label(table, pile);
    this.#settle();
  }

  #label(/** @type {Table} */ table, /** @type {string} */ pile) {
    const element = this.piles[pile];
    const count = cardsIn(table, pile).length;
    const [figure, label] = [element.querySelector("b"), pileLabel(table, pile)];
    const text = pile[0] === "f" ? rankMark(table.base) : String(count);
    if (figure && figure.textContent !== text) figure.textContent = text;
    if (element.getAttribute("aria-label") !== label) element.setAttribute("aria-label", label);
    if (pile === "stock") {
      element.classList.toggle("turns-over", !count && !refusal(table, TURN));
      const passes = passesText(table);
      if (this.#passes.textContent !== passes) this.#passes.textContent = passes;
    }
    if (COLUMNS.includes(pile)) {
      const depth =
        (this.viewsIn(pile).at(-1)?.spot?.y ?? this.layout.piles[pile].y) - this.layout.piles[pile].y;
      element.style.height = `${depth + this.layout.height}px`;
    }
  }

  #settle() {
    if (!this.cards.some((view) => view.flying)) for (const view of this.cards) view.settle();
  }
}

/** The reserve is dealt quickly, and then the base card and the columns. */
const dealDelay = (/** @type {number} */ place) => (place < 13 ? place * 14 : 190 + (place - 13) * 55);

/** @type {(table: Table, was: Spot, spot: Spot) => number} Cards that a move uncovers start a little later. */
function moveDelay(table, was, spot) {
  if (was.pile === "stock" && spot.pile === "waste")
    return Math.max(0, spot.index + table.draw - table.turned) * 30;
  return was.pile === "reserve" && spot.pile === "reserve" ? 60 : 0;
}
