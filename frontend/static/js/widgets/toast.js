/** One passing line of news, shown and spoken. */

import { byId, el } from "../lib/dom.js";

const SHOWN_FOR_MS = 5000;

/** @param {string} text */
export function toast(text) {
  const line = el("p", { class: "toast" }, text);
  // A modal dialog covers the page and silences it, so the open one holds its own toasts.
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const shelf = dialog?.querySelector(".toasts") ?? byId("toasts");
  shelf.replaceChildren(line);
  setTimeout(() => line.remove(), SHOWN_FOR_MS);
}
