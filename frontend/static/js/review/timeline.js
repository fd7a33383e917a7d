/** A slider along a line of moves, over a picture of the cards home. It can mark where a game went wrong. */

import { cardsHome } from "../game/rules.js";
import { el, fill } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { stepChart } from "../widgets/step-chart.js";

/** @import {Table} from "../game/rules.js" */
/** @typedef {{at: number, kind: "lost" | "doubt" | "better", label: string}} Mark The line is tinted from move `at` on. */

export class Timeline {
  slider = el("input", { type: "range", min: 0, "aria-label": gettext("Moves") });
  #picture = el("div", { class: "timeline-picture" });
  element = el("div", { class: "timeline" }, this.#picture, this.slider);

  /**
   * @param {Table[]} tables the opening one, and then one for each move
   * @param {Mark} [mark]
   */
  draw(tables, mark) {
    const end = tables.length - 1;
    const steps = tables
      .map((table, count) => [count, cardsHome(table)])
      .filter(([count, home], _, all) => home !== all[count - 1]?.[1]);
    this.slider.max = String(end);
    this.slider.disabled = end === 0;
    fill(this.#picture, stepChart([{ steps, className: "course", filled: true }], end));
    if (!mark) return;
    const share = mark.at / (end || 1);
    const side = share > 0.6 ? "late" : "early";
    const flag = el("div", { class: `timeline-mark ${mark.kind} ${side}` }, el("span", null, mark.label));
    flag.style.left = `${100 * share}%`;
    this.#picture.append(flag);
  }

  /** @type {(count: number, spoken: string) => void} */
  point(count, spoken) {
    this.slider.value = String(count);
    this.slider.setAttribute("aria-valuetext", spoken);
  }
}
