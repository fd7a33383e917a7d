/** The player's matches of Racing Demon, which are counted apart from solitaire. */

import { el } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { linkButton } from "../../widgets/buttons.js";
import { figures } from "../../widgets/figures.js";

/** @param {import("../../../../types/api").components["schemas"]["DemonRecord"]} record */
export function matchesPanel({ played, won }) {
  if (!played) return false;
  return el(
    "section",
    { class: "panel stack" },
    el(
      "div",
      { class: "row spread" },
      el("h2", null, gettext("Racing Demon")),
      linkButton(gettext("Play a match"), "/races#demon", { symbol: "people" }),
    ),
    figures([
      [gettext("Matches won"), won],
      [gettext("Matches played"), played],
    ]),
  );
}
