/** A club's results in words, and its tables as text for a chat. They hold counts and never a card. */

import { formatDay, formatMonth, formatMoves, isolated, LOCALE } from "../../lib/format.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { assistedBadge, stateWords } from "../../widgets/standing.js";
import { parText } from "../daily/par-text.js";

/** @typedef {import("../../../../types/api").components["schemas"]} Schemas */
/** @typedef {Schemas["ClubPage"]} Page */

export const formatPoints = (/** @type {number} */ points) => points.toLocaleString(LOCALE);

export const memberCount = (/** @type {number} */ count) =>
  interpolate(ngettext("%(count)s member", "%(count)s members", count), { count });

/** @type {(place: {rank: number | null, played: number}) => string} */
export function placeText({ rank, played }) {
  if (rank === null)
    return interpolate(ngettext("%(played)s has played", "%(played)s have played", played), { played });
  if (played === 1) return gettext("First to play");
  return interpolate(gettext("Number %(rank)s of %(played)s"), { rank, played });
}

export const pointsText = (/** @type {number} */ count) =>
  interpolate(ngettext("%(count)s point", "%(count)s points", count), { count });

const MOST_NAMED = 15;

/** @type {(text: string, page: Page, ids: string[]) => string} Empty if there is nobody to name. */
function naming(text, { club }, ids) {
  const all = club.members.filter(({ id }) => ids.includes(id)).map(({ name }) => isolated(name));
  const [names, count] = [all.slice(0, MOST_NAMED), all.length - MOST_NAMED];
  if (count > 0)
    names.push(interpolate(ngettext("and %(count)s more", "and %(count)s more", count), { count }));
  return names.length ? interpolate(text, { names: names.join(", ") }) : "";
}

export function notPlayedText(/** @type {Page} */ page) {
  const text = page.daily.open ? gettext("Not played yet: %(names)s") : gettext("Did not play: %(names)s");
  return naming(text, page, page.daily.absent);
}

export const notCountedText = (/** @type {Page} */ page) =>
  naming(gettext("Not counted: %(names)s"), page, page.daily.uncounted);

/** @type {(page: Page, par?: Schemas["Par"]) => string} */
export function dayAsText(page, par) {
  const { club, daily } = page;
  const rows = daily.results.map(({ rank, name, home, card_moves, assisted, playing, state }) => {
    const result = home === 52 ? gettext("won in %(moves)s") : gettext("%(home)s of 52 home");
    const remarks = [assistedBadge({ assisted }), playing && stateWords(state)].filter(Boolean);
    const words = [interpolate(result, { home, moves: formatMoves(card_moves) }), ...remarks];
    return `${rank}. ${isolated(name)}: ${words.join(", ")}`;
  });
  const title = interpolate(gettext("Canfield daily, %(date)s"), { date: formatDay(daily.date) });
  const address = `${location.origin}/daily/${daily.date}`;
  return [`${isolated(club.name)} · ${title}`, par && parText(par), ...rows, notPlayedText(page), address]
    .filter(Boolean)
    .join("\n");
}

/** @type {(page: Page) => string} */
export function monthAsText({ club, standings }) {
  const rows = standings.results.map(({ rank, name, points, played, won }) => {
    const values = { points: formatPoints(points), played, won };
    return `${rank}. ${isolated(name)}: ${interpolate(gettext("%(points)s points, %(won)s of %(played)s won"), values)}`;
  });
  const title = interpolate(gettext("Canfield, %(month)s"), { month: formatMonth(standings.month) });
  return [`${isolated(club.name)} · ${title}`, ...rows].join("\n");
}
