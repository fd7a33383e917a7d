/** What the day's and the month's panels share. */

import { el, fill, icon } from "../../lib/dom.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { actionButton } from "../../widgets/buttons.js";
import { copyText, shareText } from "../../widgets/clipboard.js";
import { scoreTable } from "../../widgets/score-table.js";
import { toast } from "../../widgets/toast.js";

/** @typedef {[label: string, go: (() => unknown) | false]} Step */

/** @type {(title: string, earlier: Step, later: Step) => HTMLElement} A heading between two arrows. */
export function steppedHeading(title, earlier, later) {
  /** @type {(symbol: string, step: Step) => HTMLElement} */
  const arrow = (symbol, [label, go]) => {
    const props = {
      "aria-label": label,
      "data-key": label,
      "aria-disabled": !go && "true",
      onclick: go || null,
    };
    return el("button", { class: "button quiet icon-only", ...props }, icon(symbol));
  };
  return el(
    "div",
    { class: "stepped" },
    el("h2", null, title),
    arrow("left", earlier),
    arrow("right", later),
  );
}

const FIRST_ROWS = 15;
/** @type {Set<string>} The tables that the player has opened in full, by caption. */
const opened = new Set();

/** @type {(...table: Parameters<typeof scoreTable>) => HTMLElement} A long table starts with its first rows and the player's own. */
export function shortTable(caption, headings, scores) {
  const box = el("div", { tabindex: -1 }, scoreTable(caption, headings, scores));
  if (opened.has(caption) || scores.length <= FIRST_ROWS + 1) return box;
  const onclick = () => {
    opened.add(caption);
    fill(box, scoreTable(caption, headings, scores));
    box.focus({ preventScroll: true });
  };
  const label = interpolate(gettext("Show all %(count)s"), { count: scores.length });
  const first = scores.filter(({ you }, index) => you || index < FIRST_ROWS);
  fill(box, scoreTable(caption, headings, first), el("button", { class: "button", onclick }, label));
  return box;
}

/** @type {(text: string) => HTMLElement} */
export function copyButton(text) {
  const copy = async () =>
    (await copyText(text)) ? toast(gettext("Copied. Paste it wherever you like.")) : shareText({ text });
  return keyed("copy", actionButton(gettext("Copy as text"), copy, { symbol: "copy" }));
}

/** @type {(key: string, control: HTMLElement) => HTMLElement} When its panel is redrawn, the focus returns to it. */
export function keyed(key, control) {
  control.dataset.key = key;
  return control;
}
