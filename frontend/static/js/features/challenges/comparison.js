/** The results of everyone whom a challenge brought to one deal, as the server ranks them. */

import { el } from "../../lib/dom.js";
import { formatClock, isolated } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { scoreTable } from "../../widgets/score-table.js";
import { assistedBadge, countBadge, practiceNote, stateWords } from "../../widgets/standing.js";

/** @typedef {import("../../../../types/api").components["schemas"]} Schemas */

export const challengeRule = () =>
  gettext("Most cards home wins, then an unassisted game, then fewest card moves.");

export const recordingRule = () =>
  gettext("A race against the recording goes by most cards home, then by who got there first.");

/** @param {Schemas["Challenge"]} challenge */
export function comparison({ results, verdict, practice }) {
  const scores = results.map((entry) => ({
    name: entry.name,
    you: entry.you,
    notes: [
      progressOf(entry),
      assistedBadge(entry),
      entry.ranked !== null && entry.contests.daily !== "counts" && countBadge(entry.contests.daily),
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
    { class: "comparison stack" },
    practice && el("p", null, practiceNote()),
    el("p", null, el("strong", null, verdictText(verdict))),
    scoreTable(gettext("Results on this deal"), headings, scores),
    el("p", { class: "comparison-rule" }, rules.filter(Boolean).join(" ")),
  );
}

/** @param {Schemas["Entry"]} entry */
function progressOf({ race, outcome, state }) {
  if (!race) return state !== "won" && stateWords(state);
  const outcomes = {
    won: gettext("Beat the recording"),
    lost: gettext("Lost to the recording"),
    level: gettext("Level with the recording"),
  };
  return outcome ? outcomes[outcome] : gettext("Racing the recording");
}

/** @param {Schemas["Challenge"]["verdict"]} verdict */
export function verdictText(verdict) {
  if (!verdict) return gettext("The challenge is under way.");
  const texts = {
    won: gettext("You beat %(name)s!"),
    lost: gettext("%(name)s did better this time."),
    level: gettext("You and %(name)s are level."),
  };
  const soFar = {
    won: gettext("You are ahead of %(name)s."),
    lost: gettext("%(name)s is ahead."),
    level: gettext("You and %(name)s are level so far."),
  };
  return interpolate((verdict.final ? texts : soFar)[verdict.outcome], { name: isolated(verdict.name) });
}
