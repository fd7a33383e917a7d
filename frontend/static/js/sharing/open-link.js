/**
 * "Open a link" and "Played before?". An app on an iPhone's home screen has its own cookies and no address bar, so a
 * link is pasted in.
 */

import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { pgettext } from "../lib/pgettext.js";
import { openDialog } from "../widgets/dialog.js";
import { addressIn } from "./pasted-link.js";

/** @param {{label: string, note: string, autofocus: boolean}} look */
function linkForm({ label, note, autofocus }) {
  const field = el("input", {
    class: "input",
    dir: "ltr",
    inputmode: "url",
    autocapitalize: "off",
    spellcheck: "false",
    autofocus,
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

  return el(
    "form",
    { class: "stack", onsubmit },
    el("div", null, el("label", { class: "field" }, label, el("small", null, note), field), problem),
    el("button", { class: "button primary" }, gettext("Open")),
  );
}

export const anyLinkForm = () =>
  linkForm({
    label: gettext("Paste a link"),
    note: gettext("It can be to your progress, a game, a challenge or a race."),
    autofocus: true,
  });

/** How to get a recovery link from the device that has the progress. */
export function stepsWithoutLink() {
  const steps = [
    gettext("Open Canfield on the device that you played on."),
    gettext("In the menu choose Share, and then “Move to a new phone”."),
    gettext("Show the QR code there, and scan it with this device’s camera. Or send the link here."),
  ];
  return el(
    "section",
    { class: "link-steps" },
    el("h2", null, gettext("No recovery link?")),
    el(
      "ol",
      null,
      steps.map((step) => el("li", null, step)),
    ),
    el("p", { class: "muted" }, gettext("Without that device or a link, your progress cannot be found.")),
  );
}

/** @type {(title: string, body: HTMLElement[]) => void} */
function open(title, body) {
  const { close } = openDialog({ title, body });
  addEventListener("pagehide", () => close(), { once: true }); // so that Back does not find it still open
}

export const askForLink = () => open(gettext("Open a link"), [anyLinkForm()]);

/** The field does not take the focus, because a phone's keyboard would cover the steps. */
export function openPlayedBefore() {
  const label = gettext("Paste your recovery link");
  const note = gettext("It brings back your games, levels and streak, and keeps what you have played here.");
  open(pgettext("on this site", "Played before?"), [
    linkForm({ label, note, autofocus: false }),
    stepsWithoutLink(),
  ]);
}
