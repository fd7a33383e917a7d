/** Gives the review's board the arrangement and the card size that the table has in the same window. */

import { fit, hasRoomFor } from "../../board/layout.js";

/** @import {Layout} from "../../board/layout.js" */
/** @import {Table} from "../../game/rules.js" */

/** The least room that the note and the controls need beside the columns. */
const [SIDE_WIDTH, SIDE_HEIGHT, SIDE_GAP] = [400, 290, 18];

export class Stage {
  #element;
  #ruler;
  #opening;
  #longest = 1;

  /**
   * @param {HTMLElement} element holds the note, the cards and the controls
   * @param {HTMLElement} ruler CSS gives it the size of the table's board
   * @param {Table} opening
   */
  constructor(element, ruler, opening) {
    this.#element = element;
    this.#ruler = ruler;
    this.#opening = opening;
    new ResizeObserver(() => this.#fit()).observe(ruler);
    new MutationObserver(() => this.#fit()).observe(document.documentElement, {
      attributeFilter: ["data-hand"],
    });
    this.#fit();
  }

  /** Makes room for a table's longest column. The room is kept, so that the stock does not move up and down. */
  hold(/** @type {Table} */ { columns }, afresh = false) {
    const longest = Math.max(afresh ? 1 : this.#longest, ...columns.map((cards) => cards.length));
    if (longest === this.#longest) return;
    this.#longest = longest;
    this.#fit();
  }

  /** Scrolls as little as it takes to show the note, with as much as fits of the cards. */
  reveal() {
    this.#element.scrollIntoView({ block: this.#element.offsetHeight > innerHeight ? "start" : "nearest" });
  }

  /** Scrolls the top of the page away, as far as `cover` hides the cards. `cover` sticks, so it does not move. */
  uncover(/** @type {HTMLElement} */ cards, /** @type {HTMLElement} */ cover) {
    if (this.#element.classList.contains("beside")) return;
    const hidden = cards.getBoundingClientRect().bottom - cover.getBoundingClientRect().top;
    scrollBy(0, Math.max(0, Math.min(hidden, this.#element.getBoundingClientRect().top)));
  }

  #fit() {
    const { clientWidth: width, clientHeight: full } = this.#ruler;
    const { draw, rules } = this.#opening;
    const leftHanded = document.documentElement.dataset.hand === "left";
    const layoutAt = (/** @type {number} */ height) =>
      fit({ width, height }, draw, leftHanded, rules.open_reserve);
    const wanted = layoutAt(full);
    const side = sideRoom(wanted, width, full);
    // Felt that no card needs is given up, to leave room for the note.
    let height = full;
    const same = (/** @type {Layout} */ other) =>
      other.width === wanted.width &&
      other.piles.stock.x === wanted.piles.stock.x &&
      other.piles[1].x === wanted.piles[1].x &&
      hasRoomFor(other, this.#longest);
    while (!side && height > 0 && same(layoutAt(height - 4))) height -= 4;
    this.#element.classList.toggle("beside", Boolean(side));
    const sizes = { "cards-width": width, "cards-height": height, ...side };
    for (const [name, px] of Object.entries(sizes)) this.#element.style.setProperty(`--${name}`, `${px}px`);
  }
}

/** @type {(layout: Layout, width: number, height: number) => Record<string, number> | null} On a large screen, the felt under the reserve is always empty. */
function sideRoom({ piles, tray }, width, height) {
  const top = tray.y + tray.height + SIDE_GAP;
  const fits = tray.width >= SIDE_WIDTH && height - top - SIDE_GAP >= SIDE_HEIGHT && top > piles[1].y;
  return fits && width > height ? { "side-left": tray.x, "side-width": tray.width, "side-top": top } : null;
}
