// The form that is folded away in the New game dialog: the rules, the draw, and which deal.

import { looksLikeCards, normalizeSeed } from "../../game/seed.js";
import { ruleSet, rulesTitle } from "../../lib/boot.js";
import { el, fill } from "../../lib/dom.js";
import { difficultyNames, gettext } from "../../lib/i18n.js";
import { pgettext } from "../../lib/pgettext.js";
import { preferences, setPreferences } from "../../player/preferences.js";
import { radioRow, rulesChoice } from "../../widgets/rules-choice.js";
import { segments } from "../../widgets/segments.js";

const ownDealLink = () => el("a", { href: "/own-deal" }, gettext("Enter your own deal"));

/**
 * @param {import("../session/game-session.js").GameSession | null} session
 * @param {(request: object, problem: HTMLElement) => unknown} start
 */
export function dealForm(session, start) {
  const unproven = Boolean(session?.isUnprovenDeal);
  const hadChoice = session && ruleSet(session.game.rules).draws.length > 1;
  const { rulesField, drawField, chosen } = rulesChoice(
    preferences.rules,
    hadChoice ? session.table.draw : 3,
  );
  /** @type {string} */
  let difficulty = session?.game.difficulty ?? "";
  const difficultyField = segments({
    legend: gettext("Difficulty"),
    hideLegend: true,
    options: [["", pgettext("difficulty", "Any")], ...Object.entries(difficultyNames())],
    chosen: difficulty,
    onChoose(value) {
      difficulty = value;
    },
  });
  /** @type {(value: string, checked: boolean, title: string, note: string) => HTMLElement} */
  const kind = (value, checked, title, note) => radioRow({ name: "kind", value, checked }, title, note);
  const seed = el("input", {
    class: "input",
    name: "seed",
    "aria-label": gettext("Seed"),
    placeholder: gettext("Any word or number"),
    autocapitalize: "off",
    spellcheck: "false",
  });
  const problem = el("p", { class: "error-text", role: "alert" });
  const asSeed = el("span", null, gettext("To use it as a seed, press Deal again."));
  const form = el(
    "form",
    { class: "stack deal-form" },
    el("div", null, rulesField, el("a", { href: "/help/rule-sets" }, gettext("How the rules differ"))),
    drawField,
    el(
      "fieldset",
      { class: "field" },
      el("legend", null, pgettext("which deal", "Deal")),
      kind("winnable", !unproven, gettext("Proven winnable"), gettext("There is a way. Can you find it?")),
      difficultyField,
      kind("any", unproven, gettext("Any deal"), gettext("Some cannot be won.")),
      kind("seed", false, gettext("From a seed"), gettext("The same seed always gives the same deal.")),
      seed,
      problem,
      ownDealLink(),
    ),
    el("button", { class: "button primary deal-button" }, gettext("Deal")),
  );
  const chosenKind = () => new FormData(form).get("kind");

  function showWhatApplies() {
    seed.required = chosenKind() === "seed";
    seed.hidden = !seed.required;
    difficultyField.hidden = chosenKind() !== "winnable" || rulesTitle(chosen()) !== "";
  }

  function whichDeal() {
    if (seed.required) return { seed: normalizeSeed(seed.value) };
    return difficulty && !difficultyField.hidden ? { difficulty } : { winnable: chosenKind() === "winnable" };
  }

  form.addEventListener("change", ({ target }) => {
    showWhatApplies();
    if (/** @type {HTMLInputElement} */ (target).name === "kind") seed.scrollIntoView({ block: "nearest" });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (seed.required && looksLikeCards(seed.value) && !problem.contains(asSeed)) {
      fill(problem, gettext("That looks like a list of cards."), " ", ownDealLink(), " ", asSeed);
      return problem.scrollIntoView({ block: "center" });
    }
    if (chosen().rules !== preferences.rules) setPreferences({ rules: chosen().rules });
    start({ ...chosen(), ...whichDeal() }, problem);
  });
  showWhatApplies();
  return form;
}
