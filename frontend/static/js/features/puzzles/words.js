/** What the puzzle screen says about an answer. */

import { describeMoves } from "../../board/move-description.js";
import { el, icon } from "../../lib/dom.js";
import { formatMoment, formatPercent, LOCALE } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";

/** @import {Table} from "../../game/rules.js" */
/** @typedef {import("../../../../types/api").components["schemas"]["PuzzleAnswer"]} Answer */

/** @type {(answer: Answer) => string} Such as "Rating 912 (+12)". */
export function ratingText({ rating, change }) {
  const signed = change.toLocaleString(LOCALE, { signDisplay: "exceptZero" });
  return interpolate(gettext("Rating %(rating)s (%(change)s)"), { rating, change: signed });
}

/** @type {(answer: Answer) => string} For a puzzle from the player's own game. */
export function returnText({ due_at }) {
  if (!due_at) return gettext("It will not come back");
  return interpolate(gettext("It comes back on %(day)s"), { day: dayOf(due_at) });
}

/** @type {(answer: Answer) => string | null} For a puzzle from the catalogue, whose corner shows the rating. */
export const returnSentence = ({ due_at }) =>
  due_at && interpolate(gettext("This puzzle comes back on %(day)s."), { day: dayOf(due_at) });

const dayOf = (/** @type {string} */ moment) => formatMoment(moment, { day: "numeric", month: "short" });

/** @type {(answer: Answer) => string} */
export function chancesText({ options, option }) {
  const values = { tried: formatPercent(options[option].chance), best: formatPercent(options[0].chance) };
  return interpolate(gettext("It wins %(tried)s of games, and the best move %(best)s."), values);
}

/** @type {(table: Table, answer: Answer) => HTMLElement[]} Every card move, best first. */
export function allMoves(table, { options }) {
  const rows = options.map(({ moves, chance, why, right }) =>
    el(
      "li",
      { class: right && "right" },
      el(
        "span",
        { role: "img", "aria-label": right ? gettext("Right") : gettext("Wrong") },
        icon(right ? "check" : "close"),
      ),
      el("strong", null, describeMoves(table, moves).join(" ")),
      el("b", null, formatPercent(chance)),
      el("p", { class: "muted" }, why),
    ),
  );
  return [
    el(
      "p",
      null,
      gettext("Each figure is the chance of winning, for a player who cannot see under the reserve."),
    ),
    el("ul", { class: "answer-list" }, rows),
  ];
}
