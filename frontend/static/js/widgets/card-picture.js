/** Pictures of cards, for decoration. */

import { cardSprite, el } from "../lib/dom.js";

/** @param {string} card Such as `TD`, or `back`. */
export function cardPicture(card) {
  const picture = cardSprite(card, "card-picture");
  picture.setAttribute("viewBox", "0 0 100 140");
  return picture;
}

/** @param {string[]} cards */
export function fan(cards) {
  return el("div", { class: "fan" }, cards.map(cardPicture));
}
