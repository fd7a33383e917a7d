/** The kind of mistake that costs the player most, with its puzzles one tap away. It stands under their strength. */

import { el } from "../../lib/dom.js";
import { formatPercent } from "../../lib/format.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { startPuzzles } from "../../practice/next-puzzle.js";
import { actionButton, linkButton } from "../../widgets/buttons.js";

/** @typedef {import("../../../../types/api").components["schemas"]["Accuracy"]} Accuracy */

/** @param {Accuracy} accuracy */
export function costliestMistake({ games, costliest_mistake }) {
  return el(
    "section",
    { class: "costliest-mistake panel" },
    el("h2", { class: "eyebrow" }, gettext("Your costliest mistake")),
    costliest_mistake ? mistake(costliest_mistake, games.length) : invitation(),
  );
}

const invitation = () => [
  el("p", null, gettext("Review your finished games to see which kind of mistake costs you most.")),
  linkButton(gettext("Choose a game to review"), "/games", { symbol: "review" }),
];

/** @type {(costliest: NonNullable<Accuracy["costliest_mistake"]>, games: number) => HTMLElement[]} */
function mistake({ kind, name, count, lost, tip }, games) {
  const cost = gettext("Winning chance lost to it in an average game: %(chance)s.");
  const times = interpolate(ngettext("%(count)s time", "%(count)s times", count), { count });
  return [
    el("p", null, el("strong", { id: "costliest-name" }, name), " ", el("span", { class: "badge" }, times)),
    el("p", { class: "muted" }, interpolate(cost, { chance: formatPercent(Math.min(1, lost / games)) })),
    el("p", null, tip),
    actionButton(gettext("Practise"), () => startPuzzles({ theme: kind }), {
      symbol: "puzzle",
      about: "costliest-name",
    }),
  ];
}
