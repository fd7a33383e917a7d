// Adds the player's place in each of their clubs to the panel at the end of a ranked daily attempt.

import { el, fill, loadStyles } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { placeText } from "./words.js";

/** @type {import("../../../types/modes.js").Mode} */
export default {
  attach({ session, onPanel }) {
    /** @type {HTMLElement | undefined} Made once, so that a redraw costs no request. */
    let list;
    onPanel(({ kind, body }) => {
      if (kind !== "end") return;
      list ??= placeList(session.game.daily ?? "");
      body.append(list);
    });
  },
};

function placeList(/** @type {string} */ date) {
  const list = el("ul", { class: "club-places", "aria-label": gettext("Your clubs"), hidden: true });
  async function load() {
    /** @type {import("../../../types/api").components["schemas"]["ClubList"]} */
    const { results } = await api("GET", `/clubs?date=${date}`);
    if (!results.length) return;
    await loadStyles("clubs/places.css");
    const links = results.map((club) =>
      el(
        "a",
        { href: `/clubs/${club.id}?date=${date}` },
        el("bdi", null, club.name),
        " ",
        el("b", null, placeText(club)),
      ),
    );
    fill(
      list,
      links.map((link) => el("li", null, link)),
    );
    list.hidden = false;
  }
  load().catch(() => {}); // the panel is still useful without it
  return list;
}
