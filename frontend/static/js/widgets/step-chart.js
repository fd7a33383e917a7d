/** Cards home as a game goes on, drawn as staircases. The drawing stretches to whatever box CSS gives it. */

const SVG = "http://www.w3.org/2000/svg";
const WIDTH = 1000;

/**
 * @typedef {object} Staircase
 * @property {number[][]} steps [when, cards home], in order, starting at 0
 * @property {string} className
 * @property {boolean} [filled] closed along the floor, so that CSS can fill it
 */

/**
 * Decorative: give the numbers in words nearby.
 * @param {Staircase[]} staircases the last is drawn on top
 * @param {number} end the `when` of the right edge
 */
export function stepLines(staircases, end) {
  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("viewBox", `0 0 ${WIDTH} 52`);
  drawing.setAttribute("preserveAspectRatio", "none");
  drawing.setAttribute("aria-hidden", "true");
  for (const { steps, className, filled } of staircases) {
    const stairs = steps.map(([when, home]) => `H${((WIDTH * when) / (end || 1)).toFixed(1)}V${52 - home}`);
    const right = steps.at(-1)?.[1] === 52 && !filled ? "" : `H${WIDTH}`;
    const path = document.createElementNS(SVG, "path");
    path.setAttribute("d", `M0 52${stairs.join("")}${right}${filled ? "V52Z" : ""}`);
    path.setAttribute("class", className);
    path.setAttribute("vector-effect", "non-scaling-stroke");
    drawing.append(path);
  }
  return drawing;
}
