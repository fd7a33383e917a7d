/** Shows a code large, to be read out and typed on another device. */

import { boot } from "../lib/boot.js";
import { el } from "../lib/dom.js";
import { isolated } from "../lib/format.js";
import { gettext, interpolate } from "../lib/i18n.js";

/**
 * @param {string} code
 * @param {string} url any address that reaches this site from elsewhere
 * @param {string} [kind] of the link that the code opens
 */
export function codeCard(code, url, kind) {
  const halves = [code.slice(0, code.length / 2), code.slice(code.length / 2)];
  const where =
    boot.private && kind === "player" // a new device gets only as far as the site's door
      ? gettext("Open %(site)s, and type this code under “Played before?” or Together.")
      : gettext("Open %(site)s, and type this code under Together.");
  // A screen reader would try to say it as a word.
  const spelt = interpolate(gettext("Code: %(code)s"), { code: [...code].join(" ") });
  return el(
    "div",
    { class: "code-card" },
    el("p", { class: "spoken-code", role: "img", "aria-label": spelt, translate: "no" }, halves.join("-")),
    el("p", { class: "muted" }, interpolate(where, { site: isolated(new URL(url).host) })),
  );
}
