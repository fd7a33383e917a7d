/** A slider along a line of moves, over a graph. */

import { el, fill } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { nearest } from "./line.js";

/**
 * @typedef {object} Course The moves of a replay. A `count` is how many of them have been made.
 * @property {unknown[]} moves
 * @property {number[]} stops the counts at the card moves, and then the end
 * @property {(count: number) => number} shareAt where a count lies on the graph, from 0 to 1
 */
/** @typedef {{picture: Element, targets: {share: number, count: number}[]}} Graph A press near a target goes to its count. */
/** @typedef {{at: number, label: string}} Mark The line is tinted from this count on. */

const [TARGET_PX, DRAG_PX] = [12, 6];

export class Timeline {
  /** For the keyboard and screen readers. A pointer works on the graph, whose moves are not evenly spaced. */
  #slider = el("input", { type: "range", min: 0, "aria-label": gettext("Moves") });
  #picture = el("div", { class: "timeline-picture" });
  #cursor = el("div", { class: "timeline-cursor" });
  /** @type {Graph["targets"]} */
  #targets = [];
  #press = { x: 0, dragged: false };
  #line;
  element = el("div", { class: "timeline" }, this.#picture, this.#slider);

  /**
   * @param {Course} line
   * @param {(count: number) => void} go
   */
  constructor(line, go) {
    this.#line = line;
    const { element } = this;
    this.#slider.addEventListener("input", () => go(this.#slider.valueAsNumber));
    element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      element.setPointerCapture(event.pointerId);
      go(this.#countAt(event));
    });
    element.addEventListener("pointermove", (event) => {
      if (element.hasPointerCapture(event.pointerId)) go(this.#countAt(event));
    });
  }

  /** @type {(line: Course, extras: {graph: Graph, mark?: Mark}) => void} */
  draw(line, { graph, mark }) {
    [this.#line, this.#targets] = [line, graph.targets];
    this.#slider.max = String(line.moves.length);
    this.#slider.disabled = line.moves.length === 0;
    fill(this.#picture, graph.picture, mark && tint(line.shareAt(mark.at), mark.label), this.#cursor);
  }

  /** @type {(count: number, spoken: string) => void} */
  point(count, spoken) {
    this.#slider.value = String(count);
    this.#slider.setAttribute("aria-valuetext", spoken);
    this.#cursor.style.left = `${100 * this.#line.shareAt(count)}%`;
  }

  /** A drag reaches every card move. The press that starts it prefers a target, which a finger could not hit exactly. */
  #countAt(/** @type {PointerEvent} */ { clientX, type }) {
    const { left, width } = this.#picture.getBoundingClientRect();
    const share = (clientX - left) / width;
    const miss = (/** @type {{share: number}} */ target) => Math.abs(target.share - share) * width;
    const [target] = this.#targets.filter((each) => miss(each) < TARGET_PX).sort((a, b) => miss(a) - miss(b));
    if (type === "pointerdown") this.#press = { x: clientX, dragged: false };
    this.#press.dragged ||= Math.abs(clientX - this.#press.x) > DRAG_PX;
    return target && !this.#press.dragged
      ? target.count
      : nearest(this.#line, share, [0, ...this.#line.stops]);
  }
}

/** @type {(share: number, label: string) => HTMLElement} */
function tint(share, label) {
  const flag = el(
    "div",
    { class: `timeline-mark ${share > 0.6 ? "late" : "early"}` },
    el("span", null, label),
  );
  flag.style.left = `${100 * share}%`;
  return flag;
}
