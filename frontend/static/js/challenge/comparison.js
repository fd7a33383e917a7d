/** The results of everyone whom a challenge brought to one deal, side by side. Needs scores.css. */

import { el } from "../ui/dom.js";
import { formatClock, isolated } from "../ui/format.js";
import { scoreTable } from "../ui/score-table.js";
import { gettext, interpolate } from "../ui/text.js";

/** @typedef {import("../../../types/api").components["schemas"]["Result"]} Result */

/** @type {(a: Result, b: Result) => number} The order of the daily board. */
const byMerit = (a, b) =>
  Number(a.assisted) - Number(b.assisted) || b.home - a.home || a.card_moves - b.card_moves;

/** @param {Result[]} results the player's own comes first */
export function comparison(results) {
  const scores = [...results].sort(byMerit).map((result) => ({
    name: result.name,
    you: result.you,
    notes: [result.status === "playing" && gettext("Still playing"), result.assisted && gettext("Coached")],
    cells: [result.home, result.card_moves, formatClock(result.seconds)],
  }));
  const headings = [gettext("Home"), gettext("Moves"), gettext("Time")];
  return el(
    "div",
    { class: "comparison" },
    el("p", null, el("strong", null, verdict(results))),
    scoreTable(gettext("Results on this deal"), headings, scores),
  );
}

/** @param {Result[]} results */
function verdict([own, ...others]) {
  const [best] = others.filter((other) => other.status !== "playing").sort(byMerit);
  if (!best || own.status === "playing") return gettext("The challenge is under way.");
  const lead = byMerit(best, own);
  const level = lead ? gettext("%(name)s did better this time.") : gettext("You and %(name)s are level.");
  return interpolate(lead > 0 ? gettext("You beat %(name)s!") : level, { name: isolated(best.name) });
}
