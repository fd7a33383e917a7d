/** "Open a link" and "Played before?". */

import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { pgettext } from "../lib/pgettext.js";
import { openDialog } from "../widgets/dialog.js";
import { codeForm } from "./code-form.js";

export const anyLinkForm = () =>
  codeForm({
    label: gettext("Type a code, or paste a link"),
    note: gettext("It can be to your progress, a game, a challenge or a race."),
    autofocus: true,
  });

/** How to get a recovery link from the device that has the progress. */
export function stepsWithoutLink() {
  const steps = [
    gettext("Open Canfield on the device that you played on."),
    gettext("In the menu choose Share, and then “Move to a new phone”."),
    gettext(
      "Show the QR code there, and scan it with this device’s camera. Or show a code, and type it here.",
    ),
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
    el(
      "p",
      { class: "muted" },
      gettext("Without that device or a link, ask the site’s operator for a rescue link."),
    ),
  );
}

/** @type {(title: string, body: HTMLElement[]) => void} */
function open(title, body) {
  const { close } = openDialog({ title, body });
  addEventListener("pagehide", () => close(), { once: true }); // so that Back does not find it still open
}

export const askForLink = () => open(gettext("Open a link"), [anyLinkForm()]);

export function askForInvitation() {
  const [label, note] = [gettext("Paste the invitation"), gettext("It is a link to this site.")];
  open(gettext("Open a link"), [codeForm({ label, note, autofocus: true })]);
}

/** The field does not take the focus, because a phone's keyboard would cover the steps. */
export function openPlayedBefore() {
  const label = gettext("Paste your recovery link, or type a code");
  const note = gettext("It brings back your games, levels and streak, and keeps what you have played here.");
  open(pgettext("on this site", "Played before?"), [codeForm({ label, note }), stepsWithoutLink()]);
}
