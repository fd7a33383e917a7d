/** What the day's and the month's panels share. */

import { el, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { actionButton } from "../widgets/buttons.js";
import { copyText, shareText } from "../widgets/clipboard.js";
import { toast } from "../widgets/toast.js";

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
