/** What a stranger can do on a private site: paste its invitation, or bring their player from another device. */

import { byId, fill } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { pgettext } from "../../lib/pgettext.js";
import { cookieState } from "../../net/api.js";
import { askForInvitation, openPlayedBefore } from "../../sharing/open-link.js";
import { actionButton } from "../../widgets/buttons.js";
import { rememberPage } from "./wanted-page.js";

rememberPage();
fill(byId("ways-in"), [
  actionButton(gettext("Paste the invitation"), askForInvitation, { kind: "primary", symbol: "link" }),
  actionButton(pgettext("on this site", "Played before?"), openPlayedBefore),
]);

// The invitation often opens in another tab, from a chat.
document.addEventListener("visibilitychange", async () => {
  if (!document.hidden && (await cookieState().catch(() => null)) === "known") location.reload();
});
