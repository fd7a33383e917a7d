// Adds to the end panel what this win was the first to earn, and what a level's next star needs.

import { el, fill, icon } from "../../lib/dom.js";
import { formatMonth } from "../../lib/format.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { MOST_STARS, stars } from "../../widgets/stars.js";
import { cup, trophyName } from "../daily/trophy.js";

/** @typedef {import("../../../../types/api").components["schemas"]["Earned"]} Earned */

/** More names than this would not be a short line. */
const MOST_NAMED = 3;

/** @type {import("../../../../types/modes.js").Mode} */
export default {
  attach({ session, onPanel }) {
    const list = el("div", { class: "earnings", hidden: true });
    /** @type {Promise<unknown> | null} Asked once, and again at a redraw if that failed. */
    let asked = null;
    onPanel(({ body }) => {
      asked ??= api("GET", `/games/${session.game.id}/earned`).then(
        (/** @type {Earned} */ earned) => {
          fill(list, lines(earned));
          list.hidden = !list.hasChildNodes();
        },
        () => (asked = null),
      );
      body.prepend(list);
    });
  },
};

/** @type {(picture: Node, ...words: (Node | string | false)[]) => Node[]} */
const line = (picture, ...words) => [picture, el("p", null, words)];

/** @param {Earned} earned */
function lines({ level, trophy, achievements }) {
  const news = (/** @type {string} */ text) => el("strong", null, text);
  const next = level && nextStar(level);
  const newStars = (/** @type {number} */ count) =>
    interpolate(ngettext("%(count)s new star!", "%(count)s new stars!", count), { count });
  return [
    level && (level.new > 0 || next)
      ? line(stars(level.best), level.new > 0 && news(newStars(level.new)), " ", next ?? "")
      : null,
    trophy?.metal &&
      line(cup(trophy.metal), news(trophyName(trophy.metal)), " · ", formatMonth(trophy.month)),
    achievements.length > 0 && line(icon("medal"), ...achievementWords(achievements.map(({ name }) => name))),
  ].flat();
}

/** @param {NonNullable<Earned["level"]>} level */
function nextStar({ stars: worth, best, star_moves: moves }) {
  if (best === MOST_STARS) return null;
  if (best === 1) return gettext("For the next star, win without the coach.");
  const text =
    worth === 1
      ? gettext("For the next star, win without the coach in %(moves)s card moves or fewer.")
      : gettext("For the next star, win in %(moves)s card moves or fewer.");
  return interpolate(text, { moves });
}

/** @param {string[]} names */
function achievementWords(names) {
  const count = names.length;
  const title = ngettext("%(count)s new achievement!", "%(count)s new achievements!", count);
  const named = count > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), "…"] : names;
  return [el("strong", null, interpolate(title, { count })), " ", named.join(" · ")];
}
