// A card drawn as only its rank and suit, so that it can be read at a small size. It is hidden from screen readers.

import { el, sprite } from "../lib/dom.js";

/** @param {import("../game/rules.js").Card | null} card null draws a back */
export function smallCard(card) {
  if (!card) return el("span", { class: "small-card down" });
  const parts = [sprite(`cards.svg#rank-${card[0]}`, "rank"), sprite(`cards.svg#suit-${card[1]}`, "suit")];
  for (const part of parts) part.setAttribute("viewBox", "0 0 24 24");
  const element = el("span", { class: "small-card", "data-small-card": card }, parts);
  element.style.color = `var(--suit-${card[1]})`;
  return element;
}
