/** The choice of a rule set and a draw, for a form. */

import { boot, ruleSet } from "../lib/boot.js";
import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/** @type {(radio: {name: string, value: string, checked?: boolean}, title: string, note: string) => HTMLElement} */
export const radioRow = (radio, title, note) =>
  el(
    "label",
    { class: "radio-row" },
    el("input", { type: "radio", ...radio }),
    el("span", null, title, " ", el("small", null, note)),
  );

/** @typedef {{rules: string, draw: number}} Choice */

/** @type {(rules: string, draw: number) => {rulesField: HTMLElement, drawField: HTMLElement, chosen: () => Choice, choose: (choice: Choice) => void}} */
export function rulesChoice(rules, draw) {
  const rows = Object.values(boot.rule_sets).map(({ name, title, about }) =>
    radioRow({ name: "rules", value: name }, title, about),
  );
  const radios = ruleSet().draws.map((value) => el("input", { type: "radio", name: "draw", value }));
  const labels = radios.map((radio) => el("label", null, radio, radio.value));
  const rulesField = el("fieldset", { class: "field" }, el("legend", null, gettext("Rules")), rows);
  const drawField = el(
    "fieldset",
    { class: "field" },
    el("legend", null, gettext("Cards drawn at a time")),
    el("div", { class: "segments" }, labels),
  );
  // A rule set with one draw does not make the form forget the player's own.
  const wanted = { rules, draw };
  function chosen() {
    const { draws } = ruleSet(wanted.rules);
    return { rules: wanted.rules, draw: draws.includes(wanted.draw) ? wanted.draw : draws[0] };
  }
  function show() {
    for (const radio of rulesField.querySelectorAll("input")) radio.checked = radio.value === wanted.rules;
    for (const radio of radios) {
      radio.disabled = !ruleSet(wanted.rules).draws.includes(Number(radio.value));
      radio.checked = Number(radio.value) === chosen().draw;
    }
  }
  const valueIn = (/** @type {Event} */ { target }) => /** @type {HTMLInputElement} */ (target).value;
  rulesField.addEventListener("change", (event) => {
    wanted.rules = valueIn(event);
    show();
  });
  drawField.addEventListener("change", (event) => {
    wanted.draw = Number(valueIn(event));
  });
  function choose(/** @type {Choice} */ choice) {
    Object.assign(wanted, choice);
    show();
  }
  show();
  return { rulesField, drawField, chosen, choose };
}
