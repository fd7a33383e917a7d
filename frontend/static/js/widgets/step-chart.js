/** A step chart of cards home during a game. The drawing stretches to the size that CSS gives it. */

const SVG = "http://www.w3.org/2000/svg";
const WIDTH = 1000;

/**
 * @typedef {object} StepLine
 * @property {number[][]} steps [when, cards home], in order, starting at 0
 * @property {string} className
 * @property {boolean} [filled] closed along the bottom edge, so that CSS can fill it
 */

/**
 * Decorative: give the numbers in words nearby.
 * @param {StepLine[]} lines the last is drawn on top
 * @param {number} end the `when` of the right edge
 */
export function stepChart(lines, end) {
  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("viewBox", `0 0 ${WIDTH} 52`);
  drawing.setAttribute("preserveAspectRatio", "none");
  drawing.setAttribute("aria-hidden", "true");
  for (const { steps, className, filled } of lines) {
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
