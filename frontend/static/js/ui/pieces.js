/** Small parts that several screens share. */

import { el, icon, sprite } from "./dom.js";

/** @param {string} card Such as `TD`, or `back`. */
export function cardPicture(card) {
  const picture = sprite(`cards.svg#card-${card}`, "card-picture");
  picture.setAttribute("viewBox", "0 0 100 140");
  return picture;
}

/** @param {string[]} cards */
export function fan(cards) {
  return el("div", { class: "fan" }, cards.map(cardPicture));
}

/** @param {[label: string, value: string | number][]} entries */
export function figures(entries) {
  const figure = (/** @type {[string, string | number]} */ [label, value]) =>
    el("div", null, el("dt", null, label), el("dd", null, value.toLocaleString()));
  return el("dl", { class: "figures" }, entries.map(figure));
}

/** @param {number} share From 0 to 1. Decorative: say the number in words beside it. */
export function meter(share) {
  const filled = el("span");
  filled.style.width = `${share * 100}%`;
  return el("div", { class: "meter" }, filled);
}

let ids = 0;

/**
 * One line of an `.entries` list.
 * @param {string} symbol
 * @param {string} name
 * @param {string} detail
 * @param {(about: string) => Node | false} button Given the id of the words that describe it.
 */
export function entry(symbol, name, detail, button) {
  const id = `entry-${++ids}`;
  return el("li", null, icon(symbol), el("div", { id }, name, el("small", null, detail)), button(id));
}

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
