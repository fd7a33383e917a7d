// A few words from the coach or the teacher, on the table and never in the way of a move.

import { byId, el, fill, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { suggest } from "./move-input.js";
import { board, onChange, say } from "./table-screen.js";

/** @typedef {{label: string, run: () => unknown}} Action */
/**
 * @typedef {object} Prompt It stays until it is dismissed or the table changes.
 * @property {string} symbol
 * @property {string} [title]
 * @property {string} text
 * @property {Action} [action]
 * @property {string[]} [from] piles to point at
 * @property {string[]} [to] piles to mark as places
 * @property {boolean} [whole] point at all of a column
 * @property {string} [move] the move that is pointed at
 * @property {() => void} [onRead] for a lesson, whose words outlast a few quick moves. It is not called if another
 *   prompt takes the lesson's place before there was time to read it.
 */

const READING_MS = 8000;
/** @type {{onRead: () => void, timer: number} | null} */
let unread = null;

export const isPrompting = () => byId("prompt").firstChild !== null;

export function showPrompt(
  /** @type {Prompt} */ { symbol, title, text, action, from, to, whole, move, onRead },
) {
  clearTimeout(unread?.timer);
  unread = onRead ? { onRead, timer: setTimeout(markRead, READING_MS) } : null;
  say("");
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
  point({ from, to, whole, move });
}

export function hidePrompt() {
  if (!isPrompting()) return;
  if (byId("prompt").contains(document.activeElement)) board.piles.stock.focus();
  fill(byId("prompt"));
  point({});
  markRead();
}

function markRead() {
  clearTimeout(unread?.timer);
  unread?.onRead();
  unread = null;
}

/** @param {Pick<Prompt, "from" | "to" | "whole" | "move">} what */
function point({ from = [], to = [], whole, move }) {
  board.mark("hint-from", from, whole);
  board.mark("hint-to", to);
  suggest(move);
}

let known = "";
onChange(({ kind }, { game, version, canMove }) => {
  const now = `${game.id} ${version} ${canMove}`;
  if (now === known) return;
  known = now;
  if (kind === "play" && canMove && unread) point({});
  else hidePrompt();
});
addEventListener("pagehide", markRead);
