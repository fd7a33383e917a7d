/** A segmented control. */

import { el } from "../lib/dom.js";

let ids = 0;

/**
 * One choice among a few, as radio buttons side by side.
 * @template {string | number} Value
 * @param {{legend: string, options: [Value, string][], chosen: Value, onChoose: (value: Value) => void, hideLegend?: boolean}} choice
 */
export function segments({ legend, options, chosen, onChoose, hideLegend = false }) {
  const name = `segments-${++ids}`;
  const labels = options.map(([value, label]) => {
    const radio = { type: "radio", name, value, checked: value === chosen, onchange: () => onChoose(value) };
    return el("label", null, el("input", radio), label);
  });
  return el(
    "fieldset",
    { class: "field" },
    el("legend", { class: hideLegend && "visually-hidden" }, legend),
    el("div", { class: "segments" }, labels),
  );
}
