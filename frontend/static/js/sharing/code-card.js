/** Shows a code large, to be read out and typed on another device. */

import { el } from "../lib/dom.js";
import { isolated } from "../lib/format.js";
import { gettext, interpolate } from "../lib/i18n.js";

/** @type {(code: string, url: string) => HTMLElement} `url` is any address that reaches this site from elsewhere. */
export function codeCard(code, url) {
  const halves = [code.slice(0, code.length / 2), code.slice(code.length / 2)];
  const where = gettext("Open %(site)s, and type this code under Together.");
  // A screen reader would try to say it as a word.
  const spelt = interpolate(gettext("Code: %(code)s"), { code: [...code].join(" ") });
  return el(
    "div",
    { class: "code-card" },
    el("p", { class: "spoken-code", role: "img", "aria-label": spelt, translate: "no" }, halves.join("-")),
    el("p", { class: "muted" }, interpolate(where, { site: isolated(new URL(url).host) })),
  );
}
