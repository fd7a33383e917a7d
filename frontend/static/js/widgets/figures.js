/** Headline numbers, and a progress bar. */

import { el } from "../lib/dom.js";
import { LOCALE } from "../lib/format.js";

/** @param {[label: string, value: string | number][]} entries */
export function figures(entries) {
  const figure = (/** @type {[string, string | number]} */ [label, value]) =>
    el("div", null, el("dt", null, label), el("dd", null, value.toLocaleString(LOCALE)));
  return el("dl", { class: "figures" }, entries.map(figure));
}

/** @param {number} share From 0 to 1. Decorative: say the number in words beside it. */
export function meter(share) {
  const filled = el("span");
  filled.style.width = `${share * 100}%`;
  return el("div", { class: "meter" }, filled);
}
