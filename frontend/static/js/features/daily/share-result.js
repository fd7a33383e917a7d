/** A daily result as a few lines for a chat. It holds counts and never a card, so it spoils nothing. */

import { formatClock, formatDay, formatMoves } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { shareText } from "../../widgets/clipboard.js";
import { assistedBadge, countBadge } from "../../widgets/standing.js";
import { againstPar } from "./par-text.js";

/** @import {Game} from "../../net/outbox.js" */

const COLUMNS = 6;
/** Each row of the picture stands for 13 cards. */
const FLOORS = [39, 26, 13, 0];

/** @param {number[]} course cards home at evenly spaced points of the game */
function picture(course) {
  const heights = Array.from(
    { length: COLUMNS },
    (_, column) => course[Math.ceil(((column + 1) * course.length) / COLUMNS) - 1] ?? 1,
  );
  /** @type {(cards: number) => string} */
  const square = (cards) => (cards >= 13 ? "🟩" : cards > 0 ? "🟨" : "⬜");
  return FLOORS.map((floor) => heights.map((home) => square(home - floor)).join(""));
}

/** @param {Game} game a finished one */
export function resultLine({ status, table, card_moves, seconds }) {
  const text =
    status === "won"
      ? gettext("Won in %(moves)s, %(time)s")
      : gettext("%(home)s of 52 home in %(moves)s, %(time)s");
  return interpolate(text, { home: table.home, moves: formatMoves(card_moves), time: formatClock(seconds) });
}

/** @param {Game} game */
async function compose(game) {
  const [{ course }, { date, url, par }] = await Promise.all([
    api("GET", `/games/${game.id}/log`),
    api("GET", `/daily/${game.daily}`),
  ]);
  const title = interpolate(gettext("Canfield daily, %(date)s"), { date: formatDay(date) });
  const remarks = [
    againstPar(game, par),
    assistedBadge(game),
    game.contests.daily !== "counts" && countBadge(game.contests.daily),
  ].filter(Boolean);
  return { text: [title, [resultLine(game), ...remarks].join(" · "), ...picture(course)].join("\n"), url };
}

/**
 * The text is prepared in advance, because Safari opens its share sheet only straight after a tap.
 * @param {Game} game
 * @returns {() => Promise<unknown>} shares it
 */
export function prepareShare(game) {
  const ahead = compose(game).catch(() => null);
  return async () => shareText((await ahead) ?? (await compose(game)));
}
