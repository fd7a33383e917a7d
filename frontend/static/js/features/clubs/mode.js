// Adds the player's place in their clubs to the panel at the end of a ranked daily attempt.

import { el, fill } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { openSocket } from "../../net/socket.js";
import { placeText } from "./words.js";

/** @typedef {import("../../../../types/api").components["schemas"]} Schemas */

/** More would make the panel scroll. The Clubs page has them all. */
const MOST_SHOWN = 3;

/** @type {import("../../../../types/modes.js").Mode} */
export default {
  attach({ session, signal, onPanel }) {
    /** @type {HTMLElement | undefined} Made once, so that a redraw costs no request. */
    let list;
    onPanel(({ kind, body }) => {
      if (kind !== "end" || session.game.contests.clubs !== "counts") return;
      list ??= placeList(session.game.daily ?? "", signal);
      body.append(list);
    });
  },
};

function placeList(/** @type {string} */ date, /** @type {AbortSignal} */ signal) {
  const list = el("ul", { class: "club-places", "aria-label": gettext("Your clubs"), hidden: true });
  async function load() {
    /** @type {Schemas["ClubList"]} */
    const { results } = await api("GET", `/clubs?date=${date}`);
    if (!results.length) return;
    const row = (/** @type {Schemas["ListedClub"]} */ club) =>
      el("li", null, el("bdi", null, club.name), " ", livePlace(club, date, signal));
    fill(list, results.slice(0, MOST_SHOWN).map(row));
    list.hidden = false;
  }
  load().catch(() => {}); // the panel is still useful without it
  return list;
}

/** @type {(club: Schemas["ListedClub"], date: string, signal: AbortSignal) => HTMLElement} */
function livePlace(club, date, signal) {
  const place = el("b", null, placeText(club));
  /** @param {{page: Schemas["ClubPage"]}} push */
  function onPush({ page: { daily } }) {
    const rank = daily.results.find(({ you }) => you)?.rank ?? null;
    place.textContent = placeText({ rank, played: daily.results.length });
  }
  if (!signal.aborted)
    signal.addEventListener("abort", openSocket(`/ws/clubs/${club.id}/${date}`, { onPush }).close);
  return place;
}
