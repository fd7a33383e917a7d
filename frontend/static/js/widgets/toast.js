/** A short message that is shown, and spoken, for a few seconds. */

import { byId, el } from "../lib/dom.js";

const SHOWN_FOR_MS = 5000;

/** @param {string} text */
export function toast(text) {
  const line = el("p", { class: "toast" }, text);
  // A modal dialog hides the page from screen readers too, so the toast goes inside the open dialog.
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const container = dialog?.querySelector(".toasts") ?? byId("toasts");
  container.replaceChildren(line);
  setTimeout(() => line.remove(), SHOWN_FOR_MS);
}
