/** A month's trophies: their names, their picture, and the way to the next one. */

import { el, icon } from "../../lib/dom.js";
import { LOCALE } from "../../lib/format.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { meter } from "../../widgets/figures.js";

/** @typedef {import("../../../../types/api").components["schemas"]["Trophy"]} Trophy */
/** @typedef {Trophy["goals"][number]["metal"]} Metal */

export const trophyName = (/** @type {Metal} */ metal) =>
  ({ bronze: gettext("Bronze trophy"), silver: gettext("Silver trophy"), gold: gettext("Gold trophy") })[
    metal
  ];

/** @type {(metal: Metal, earned?: boolean) => HTMLElement} Decorative: name it in words beside it. */
export const cup = (metal, earned = true) =>
  el("span", { class: `cup ${metal} ${earned ? "earned" : ""}` }, icon("trophy"));

/** @param {Trophy} trophy A bar that fills towards its three cups, and a sentence that says the same. */
export function trophyProgress(trophy) {
  const all = trophy.goals[trophy.goals.length - 1].days;
  const cups = trophy.goals.map(({ metal, days }) => {
    const goal = el("span", null, cup(metal, trophy.won >= days), days.toLocaleString(LOCALE));
    goal.style.insetInlineStart = `${(100 * days) / all}%`;
    return goal;
  });
  return el(
    "div",
    { class: "trophy-progress" },
    el("div", { class: "trophy-track", "aria-hidden": true }, meter(trophy.won / all), cups),
    el("p", null, progressText(trophy)),
  );
}

/** @param {Trophy} trophy */
function progressText(trophy) {
  const { won, goals } = trophy;
  if (!won)
    return interpolate(gettext("Win %(count)s days to get the bronze trophy."), { count: goals[0].days });
  const next = nextTrophyText(trophy);
  if (!next) return gettext("You won every day. The gold trophy is yours!");
  const soFar = ngettext("You have won %(count)s day.", "You have won %(count)s days.", won);
  return `${interpolate(soFar, { count: won })} ${next}`;
}

/** @param {Trophy} trophy The text is empty once the gold is won. */
export function nextTrophyText({ won, goals }) {
  const next = goals.find(({ days }) => days > won);
  if (!next) return "";
  const more = {
    bronze: gettext("Win %(count)s more for the bronze trophy."),
    silver: gettext("Win %(count)s more for the silver trophy."),
    gold: gettext("Win %(count)s more for the gold trophy."),
  }[next.metal];
  return interpolate(more, { count: next.days - won });
}
