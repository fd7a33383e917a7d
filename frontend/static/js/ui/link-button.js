/** A link that looks like the buttons beside it. */

import { el, icon } from "./dom.js";

/**
 * @param {string} label
 * @param {string} href
 * @param {{kind?: string, symbol?: string, about?: string}} [look] As for `actionButton`.
 */
export function linkButton(label, href, { kind = "", symbol, about } = {}) {
  return el("a", { class: `button ${kind}`, href, "aria-describedby": about }, symbol && icon(symbol), label);
}
