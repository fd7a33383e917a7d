// A few words from the coach or the teacher, on the table and never in the way of a move.

import { byId, el, fill, icon } from "../ui/dom.js";
import { gettext } from "../ui/text.js";
import { board, onChange } from "./stage.js";

/** @typedef {{label: string, run: () => unknown}} Action */
/** @typedef {{symbol: string, title?: string, text: string, action?: Action, from?: string[], to?: string[], whole?: boolean}} Prompt */

export const isPrompting = () => byId("prompt").firstChild !== null;

/** It stays until it is dismissed or the table changes. `from` and `to` are piles to point at. */
export function showPrompt(/** @type {Prompt} */ { symbol, title, text, action, from = [], to = [], whole }) {
  const dismiss = { class: "button quiet icon-only", "aria-label": gettext("Dismiss"), onclick: hidePrompt };
  const words = el("p", null, title && el("strong", null, title), title && " ", text);
  const button = action && el("button", { class: "button primary", onclick: action.run }, action.label);
  const card = el(
    "div",
    { class: "prompt" },
    icon(symbol),
    words,
    el("button", dismiss, icon("close")),
    button,
  );
  fill(byId("prompt"), card);
  board.mark("hint-from", from, whole);
  board.mark("hint-to", to);
}

export function hidePrompt() {
  if (!isPrompting()) return;
  if (byId("prompt").contains(document.activeElement)) board.piles.stock.focus();
  fill(byId("prompt"));
  board.mark("hint-from", []);
  board.mark("hint-to", []);
}

let known = "";
onChange((_change, { game, version, canMove }) => {
  const now = `${game.id} ${version} ${canMove}`;
  if (now !== known) hidePrompt();
  known = now;
});
