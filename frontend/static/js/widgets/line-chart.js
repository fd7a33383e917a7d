/** The parts of a line chart that stretches to the size that CSS gives it. `x` and `y` run from 0 to 1, and `y` upwards. */

import { el } from "../lib/dom.js";
import { svg } from "../lib/svg.js";

/** @typedef {{x: number, y: number}} Spot */

/**
 * Decorative: give the numbers in words nearby.
 * @param {{spots: Spot[], className: string}[]} lines the last is drawn on top
 */
export function lineChart(lines) {
  const drawn = lines.map(({ spots, className }) =>
    svg("polyline", {
      class: className,
      points: spots.map(({ x, y }) => `${(100 * x).toFixed(2)},${(100 - 100 * y).toFixed(2)}`).join(" "),
      "vector-effect": "non-scaling-stroke",
    }),
  );
  return svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" }, ...drawn);
}

/** @type {(spot: Spot, className: string) => HTMLElement} It lies over the drawing, so that it does not stretch. */
export function chartMarker({ x, y }, className) {
  const marker = el("span", { class: className });
  Object.assign(marker.style, { left: `${100 * x}%`, top: `${100 - 100 * y}%` });
  return marker;
}
