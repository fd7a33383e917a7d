/** A row with an icon, two lines of text and a button. */

import { el, icon } from "../lib/dom.js";

let ids = 0;

/**
 * One line of an `.entries` list.
 * @param {string} symbol
 * @param {string} name
 * @param {string} detail
 * @param {(about: string) => Node | false} button Given the id of the words that describe it.
 */
export function entry(symbol, name, detail, button) {
  const id = `entry-${++ids}`;
  return el("li", null, icon(symbol), el("div", { id }, name, el("small", null, detail)), button(id));
}
