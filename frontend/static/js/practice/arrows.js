/** Draws moves on a board as arrows. The better move is solid and has a tick; a mistake is dashed and has a cross. */

import { spotsOf } from "../board/layout.js";
import { lastMove } from "../game/history.js";
import { movingCards, play, TURN, targetOf } from "../game/rules.js";
import { el, fill, icon } from "../lib/dom.js";
import { interpolate, ngettext } from "../lib/i18n.js";
import { svg } from "../lib/svg.js";
import { cardPicture } from "../widgets/card-picture.js";

/** @import {Board} from "../board/board.js" */
/** @import {Move} from "../game/rules.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{kind: "plain" | "played" | "better", moves: Move[], label?: string, chance?: string}} Arrow `moves` is stock turns and a card move, or one turn alone. */

export class Arrows {
  element = el("div", { class: "arrows", "aria-hidden": true });
  /** @type {Arrow[]} */
  #arrows = [];
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    board.onResize.add(() => this.show(this.#arrows));
  }

  show(/** @type {Arrow[]} */ arrows) {
    this.#arrows = arrows;
    const { width } = this.#board.layout;
    const placed = arrows.map((arrow) => ({ ...arrow, ...this.#ends(arrow.moves) }));
    // Labels go on the cards that move, unless both arrows start from the same pile.
    const atHeads =
      placed.length > 1 &&
      Math.abs(placed[0].from.x - placed[1].from.x) < width / 2 &&
      Math.abs(placed[0].from.y - placed[1].from.y) < width;
    this.element.style.setProperty("--card-width", `${width}px`);
    fill(
      this.element,
      placed.map(({ kind, from, turns, card }) => turns > 0 && put(stockCard(kind, card, turns), from)),
      svg("svg", {}, ...placed.map(({ kind, from, to }) => shaft(kind, from, to, width))),
      placed.map((arrow) => arrow.label && put(tag(arrow), atHeads ? arrow.to : arrow.from)),
    );
  }

  /** The middles of the card that moves and of the place that it goes to. */
  #ends(/** @type {Move[]} */ moves) {
    const { table: start, layout } = this.#board;
    const { table, move } = lastMove(/** @type {NonNullable<typeof start>} */ (start), moves);
    const middle = (/** @type {Point} */ { x, y }) => ({ x: x + layout.width / 2, y: y + layout.height / 2 });
    const { stock, waste } = layout.piles;
    if (move === TURN) {
      const top = { x: waste.x + waste.width - layout.width, y: waste.y + waste.height - layout.height };
      return { from: middle(stock), to: middle(top), turns: 0, card: "" };
    }
    const cards = movingCards(table, move);
    const turns = moves.length - 1;
    const from = turns ? stock : spotsOf(table, layout).get(cards[0]);
    const to = spotsOf(play(table, move), layout).get(cards[0]) ?? layout.piles[targetOf(table, move)];
    const tail = middle(from ?? stock);
    // Only the top of a column's first card shows.
    if (cards.length > 1) tail.y -= layout.height * 0.36;
    return { from: tail, to: middle(to), turns, card: cards[0] };
  }
}

/** @type {(element: HTMLElement, point: Point) => HTMLElement} */
function put(element, { x, y }) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  return element;
}

/** @type {(arrow: Arrow) => HTMLElement} */
const tag = ({ kind, label, chance }) =>
  el(
    "div",
    { class: `arrow-tag ${kind}` },
    el("span", null, icon(kind === "better" ? "check" : "close"), label),
    el("b", null, chance),
  );

/** @type {(kind: string, card: string, turns: number) => HTMLElement} A card that is still some turns away is shown on the stock. */
function stockCard(kind, card, turns) {
  const words = interpolate(ngettext("%(turns)s turn", "%(turns)s turns", turns), { turns });
  return el("div", { class: `stock-card ${kind}` }, cardPicture(card), el("span", null, words));
}

/** @type {(kind: string, from: Point, to: Point, cardWidth: number) => Element} */
function shaft(kind, from, to, cardWidth) {
  const head = Math.max(12, cardWidth * 0.2);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const neck = length - head;
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg(
    "g",
    { class: `arrow ${kind}`, transform: `translate(${from.x} ${from.y}) rotate(${angle})` },
    svg("path", { class: "edge", d: `M0 0H${neck}` }),
    svg("path", { class: "head", d: `M${neck} ${-head * 0.6}L${length} 0L${neck} ${head * 0.6}Z` }),
    svg("path", { class: "body", d: `M0 0H${neck + 1}` }),
  );
}
