/** A private site's invitation. It takes a tap, so that a chat's preview of the link makes no player. */

import { boot } from "../../lib/boot.js";
import { byId, fill } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { pgettext } from "../../lib/pgettext.js";
import { ApiError, api } from "../../net/api.js";
import { linkToken } from "../../sharing/link-token.js";
import { askForInvitation, openPlayedBefore } from "../../sharing/open-link.js";
import { actionButton } from "../../widgets/buttons.js";
import { message } from "../../widgets/screen-states.js";
import { goToWantedPage } from "./wanted-page.js";

const token = linkToken();

addEventListener("hashchange", () => location.reload());
if (boot.known || !boot.private) goToWantedPage();
else if (token) invite();
else refuse(gettext("This invitation has been replaced, or was not copied whole. Ask for the new one."));

/** @type {(cards: string[], title: string, text: string, action: Node) => void} */
function show(cards, title, text, action) {
  const actions = [action, actionButton(pgettext("on this site", "Played before?"), openPlayedBefore)];
  fill(byId("screen"), message({ heading: "h1", cards, title, text, actions }));
}

function invite() {
  const text = gettext("This is a private site for Canfield solitaire. You need no account and no password.");
  const start = actionButton(gettext("Start playing"), accept, { kind: "primary" });
  show(["QH", "KS", "AD"], gettext("You are invited"), text, start);
}

/** @param {string} reason */
function refuse(reason) {
  const paste = actionButton(gettext("Paste the invitation"), askForInvitation, { kind: "primary" });
  show(["back", "JS", "back"], gettext("This link does not open"), reason, paste);
}

async function accept() {
  try {
    await api("POST", "/invitation", { token });
    goToWantedPage();
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== "not_invited") throw error;
    refuse(error.message);
    const heading = byId("screen").querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus();
  }
}
