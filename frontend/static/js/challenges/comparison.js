/** The results of everyone whom a challenge brought to one deal, as the server ranks them. Needs widgets/score-table.css. */

import { el } from "../lib/dom.js";
import { formatClock, isolated } from "../lib/format.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { scoreTable } from "../widgets/score-table.js";

/** @typedef {import("../../../types/api").components["schemas"]} Schemas */

export const challengeRule = () =>
  gettext("Most cards home wins, then an unassisted game, then fewest card moves.");

export const recordingRule = () =>
  gettext("A race against the recording goes by most cards home, then by who got there first.");

export const practiceNote = () =>
  gettext("This game was practice. In a challenge, the first game that you finish is the one that counts.");

/** @param {Schemas["Challenge"]} challenge */
export function comparison({ results, verdict, practice }) {
  const scores = results.map((entry) => ({
    name: entry.name,
    you: entry.you,
    notes: [
      progressOf(entry),
      entry.assisted && gettext("Assisted"),
      entry.ranked === false && gettext("Unranked"),
    ],
    cells: [entry.home, entry.card_moves, formatClock(entry.seconds)],
  }));
  const friends = results.filter((entry) => !entry.challenger);
  const rules = [
    friends.some((entry) => !entry.race) && challengeRule(),
    friends.some((entry) => entry.race) && recordingRule(),
  ];
  const headings = [gettext("Home"), gettext("Moves"), gettext("Time")];
  return el(
    "div",
    { class: "comparison" },
    practice && el("p", null, practiceNote()),
    el("p", null, el("strong", null, verdictText(verdict))),
    scoreTable(gettext("Results on this deal"), headings, scores),
    el("p", { class: "comparison-rule" }, rules.filter(Boolean).join(" ")),
  );
}

/** @param {Schemas["Entry"]} entry */
function progressOf({ race, outcome, status, stuck }) {
  if (!race) return status === "playing" && (stuck ? gettext("No more moves") : gettext("Not finished"));
  const outcomes = {
    won: gettext("Beat the recording"),
    lost: gettext("Lost to the recording"),
    level: gettext("Level with the recording"),
  };
  return outcome ? outcomes[outcome] : gettext("Racing the recording");
}

/** @param {Schemas["Challenge"]["verdict"]} verdict */
function verdictText(verdict) {
  if (!verdict) return gettext("The challenge is under way.");
  const texts = {
    won: gettext("You beat %(name)s!"),
    lost: gettext("%(name)s did better this time."),
    level: gettext("You and %(name)s are level."),
  };
  return interpolate(texts[verdict.outcome], { name: isolated(verdict.name) });
}
