/** On a large screen, the review's cards are as large as the table's, and the note goes on the felt that they leave. */

import { fit } from "../../board/layout.js";

/** @import {Layout} from "../../board/layout.js" */
/** @import {Table} from "../../game/rules.js" */

/** The least room that the note and the controls need beside the columns. */
const [SIDE_WIDTH, SIDE_HEIGHT, SIDE_GAP] = [400, 290, 18];

export class Stage {
  #element;
  #ruler;
  #opening;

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

  /** Scrolls back up to the cards, with as much as fits of the page's bar. */
  reveal() {
    this.#element.scrollIntoView({ block: this.#element.offsetHeight > innerHeight ? "start" : "end" });
  }

  #fit() {
    const { clientWidth: width, clientHeight: height } = this.#ruler;
    const { draw, rules } = this.#opening;
    const leftHanded = document.documentElement.dataset.hand === "left";
    const side = sideRoom(fit({ width, height }, draw, leftHanded, rules.open_reserve), width, height);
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
