/** A row of up to three stars. */

import { el, icon } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";

export const MOST_STARS = 3;

/** @type {(count: number, all: number) => string} */
export const starsText = (count, all) => interpolate(gettext("%(count)s of %(all)s stars"), { count, all });

/** @param {boolean} earned */
export function star(earned) {
  const symbol = icon("star");
  symbol.classList.add("star", earned ? "earned" : "missing");
  return symbol;
}

/** @param {number} count */
export function stars(count) {
  const row = Array.from({ length: MOST_STARS }, (_, index) => star(index < count));
  return el("span", { class: "stars", role: "img", "aria-label": starsText(count, MOST_STARS) }, row);
}
