/** "Open a link". An app on an iPhone's home screen has its own cookies and no address bar, so a link is pasted in. */

import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { openDialog } from "../widgets/dialog.js";
import { addressIn } from "./pasted-link.js";

export function linkForm() {
  const field = el("input", {
    class: "input",
    dir: "ltr",
    inputmode: "url",
    autocapitalize: "off",
    spellcheck: "false",
    autofocus: true,
    "aria-describedby": "link-problem",
  });
  const problem = el("p", { id: "link-problem", class: "error-text", role: "alert" });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const text = field.value.trim();
    const address = addressIn(text) ?? (`${text}/`.startsWith(`${location.origin}/`) && text);
    if (address) return location.assign(address);
    problem.textContent = gettext("That is not a Canfield link. Copy the whole link, and paste it here.");
    field.setAttribute("aria-invalid", "true");
  }

  const note = el("small", null, gettext("It can be to your progress, a game, a challenge or a race."));
  return el(
    "form",
    { class: "stack", onsubmit },
    el("div", null, el("label", { class: "field" }, gettext("Paste a link"), note, field), problem),
    el("button", { class: "button primary" }, gettext("Open")),
  );
}

export function askForLink() {
  const { close } = openDialog({ title: gettext("Open a link"), body: linkForm() });
  addEventListener("pagehide", () => close(), { once: true }); // so that Back does not find it still open
}
