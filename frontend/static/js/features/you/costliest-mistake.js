/** The kind of mistake that costs the player most, with its puzzles one tap away. It stands under their strength. */

import { el, fill } from "../../lib/dom.js";
import { formatPercent } from "../../lib/format.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { startPuzzles } from "../../practice/next-puzzle.js";
import { actionButton } from "../../widgets/buttons.js";
import { workThrough } from "./waiting-games.js";

/** @typedef {import("../../../../types/api").components["schemas"]} Schemas */
/** @typedef {Schemas["Accuracy"]} Accuracy */

/**
 * @param {Schemas["AccuracyProgress"]} first
 * @param {Promise<void>} solverFree the waiting games are analysed after this
 * @param {(accuracy: Accuracy) => void} onAnalysed
 */
export function costliestMistake(first, solverFree, onAnalysed) {
  const [words, note] = [el("div", { class: "costliest-words" }), el("p", { class: "muted" })];
  const show = (/** @type {Accuracy} */ { games, costliest_mistake }) =>
    fill(words, costliest_mistake ? mistake(costliest_mistake, games.length) : nothingYet());
  show(first.accuracy);
  if (first.waiting) {
    solverFree.then(async () => {
      const { accuracy } = await workThrough("/me/accuracy", first, note);
      show(accuracy);
      onAnalysed(accuracy);
    });
  }
  const heading = el("h2", { class: "eyebrow" }, gettext("Your costliest mistake"));
  return el("section", { class: "costliest-mistake panel" }, heading, words, note);
}

const nothingYet = () =>
  el(
    "p",
    null,
    gettext("When the coach finds mistakes in your finished games, the costliest kind shows here."),
  );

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
