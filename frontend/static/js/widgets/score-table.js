/** A table of players' results, for leaderboards, races and challenges. */

import { el } from "../lib/dom.js";
import { LOCALE } from "../lib/format.js";
import { gettext } from "../lib/i18n.js";

/** @typedef {import("../lib/dom.js").Child | import("../lib/dom.js").Child[]} Content */
/**
 * @typedef {object} Score
 * @property {number} [rank]
 * @property {string} name
 * @property {boolean} you
 * @property {(string | false)[]} notes a few words under the name
 * @property {Content[]} cells
 */

/** @param {string} name */
export const nickname = (name) => el("bdi", { class: "nickname" }, name);

/**
 * @param {string} caption for screen readers
 * @param {Content[]} headings of the `cells`
 * @param {Score[]} scores
 */
export function scoreTable(caption, headings, scores) {
  const hasRanks = scores.some((score) => score.rank);
  const head = [
    hasRanks && el("th", { scope: "col" }, el("span", { class: "visually-hidden" }, gettext("Place"))),
    el("th", { scope: "col", class: "who" }, gettext("Player")),
    ...headings.map((heading) => el("th", { scope: "col" }, heading)),
  ];
  return el(
    "table",
    { class: "scores" },
    el("caption", { class: "visually-hidden" }, caption),
    el("thead", null, el("tr", null, head)),
    el(
      "tbody",
      null,
      scores.map((score) => row(score, hasRanks)),
    ),
  );
}

/** @type {(score: Score, hasRanks: boolean) => HTMLElement} */
function row({ rank, name, you, notes, cells }, hasRanks) {
  const remarks = [you && gettext("You"), ...notes].filter(Boolean).join(" · ");
  const medal = rank && el("span", { class: rank === 1 && "first" }, rank.toLocaleString(LOCALE));
  return el(
    "tr",
    { class: you && "you" },
    hasRanks && el("td", { class: "rank" }, medal),
    el("th", { scope: "row", class: "who" }, nickname(name), " ", remarks && el("small", null, remarks)),
    cells.map((cell) => el("td", null, cell)),
  );
}
