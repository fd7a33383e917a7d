/** Buttons that run an action or lead to another page. */

import { el, icon } from "../lib/dom.js";
import { toast } from "./toast.js";

const LONGEST_LOAD_MS = 10_000;

/**
 * A listener that ignores presses while its work is under way, and reports a failure in a toast.
 * @param {() => unknown} work
 */
export function clickHandler(work) {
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
  const props = {
    type: "button",
    class: `button ${kind}`,
    "aria-describedby": about,
    onclick: clickHandler(work),
  };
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
 * Goes to another page. The promise stays pending while the page loads, so the pressed button stays disabled.
 * @param {string} address
 */
export function goTo(address) {
  location.assign(address);
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true }); // Back has restored this page from the cache
    setTimeout(resolve, LONGEST_LOAD_MS); // or the player has stopped the load
  });
}
