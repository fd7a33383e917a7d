// What a finished game offers to friends.

import { el } from "../ui/dom.js";
import { gettext } from "../ui/text.js";

/**
 * @param {HTMLElement} element
 * @param {import("../net/outbox.js").Game} game
 */
export function addTo(element, game) {
  if (game.seed)
    element.append(el("p", { class: "muted" }, gettext("A friend can play this deal from its seed.")));
}
