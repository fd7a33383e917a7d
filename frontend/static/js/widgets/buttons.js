/** Buttons that ask the server for something. */

import { el, icon } from "../lib/dom.js";
import { toast } from "./toast.js";

const LONGEST_LOAD_MS = 10_000;

/**
 * A listener that ignores presses while its work is under way, and reports a failure in a toast.
 * @param {() => unknown} work
 */
export function once(work) {
  return async (/** @type {Event} */ event) => {
    const button = /** @type {HTMLElement} */ (event.currentTarget);
    if (button.hasAttribute("aria-disabled")) return;
    button.setAttribute("aria-disabled", "true"); // `disabled` would drop the keyboard's focus
    try {
      await work();
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    } finally {
      button.removeAttribute("aria-disabled");
    }
  };
}

/**
 * @param {string} label
 * @param {() => unknown} work
 * @param {{kind?: string, symbol?: string, about?: string}} [look] `about` is the id of what it acts on.
 */
export function actionButton(label, work, { kind = "", symbol, about } = {}) {
  const props = { type: "button", class: `button ${kind}`, "aria-describedby": about, onclick: once(work) };
  return el("button", props, symbol && icon(symbol), label);
}

/**
 * A link that looks like the buttons beside it.
 * @param {string} label
 * @param {string} href
 * @param {{kind?: string, symbol?: string, about?: string}} [look] As for `actionButton`.
 */
export function linkButton(label, href, { kind = "", symbol, about } = {}) {
  return el("a", { class: `button ${kind}`, href, "aria-describedby": about }, symbol && icon(symbol), label);
}

/**
 * Goes to another page. It does not resolve while that loads, so the button that led there stays off.
 * @param {string} address
 */
export function goTo(address) {
  location.assign(address);
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true }); // Back has brought this page out of memory
    setTimeout(resolve, LONGEST_LOAD_MS); // or the player has stopped the load
  });
}
