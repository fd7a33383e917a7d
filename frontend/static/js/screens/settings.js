/** Settings: nickname, preferences, devices, links, and the player's data. */

import { api, cookieState } from "../net/api.js";
import { download } from "../net/download.js";
import { sendUnsaved } from "../net/unsaved.js";
import { once } from "../ui/actions.js";
import { boot } from "../ui/boot.js";
import { showDevices } from "../ui/device-list.js";
import { confirmDialog } from "../ui/dialog.js";
import { byId, el, showAnchor } from "../ui/dom.js";
import { forgetThisBrowser } from "../ui/forget.js";
import { linkList } from "../ui/link-list.js";
import { askForLink } from "../ui/open-link.js";
import { preferencesForm } from "../ui/preferences-dialog.js";
import { offerRecovery, openContinue } from "../ui/share.js";
import { gettext } from "../ui/text.js";
import { toast } from "../ui/toast.js";

const name = /** @type {HTMLInputElement} */ (byId("name"));
const recoveryLinks = linkList({
  only: (link) => link.recovery,
  none: gettext("You have no recovery link."),
  onChange: refreshDevices,
});
const otherLinks = linkList({
  only: (link) => !link.recovery,
  none: gettext("You have no other links at the moment."),
  onChange: refreshDevices,
});

/** @returns {Promise<void>} */
function refreshDevices() {
  return showDevices(byId("device-list"), makeRecoveryLink);
}

function refresh() {
  return Promise.all([refreshDevices(), recoveryLinks.refresh(), otherLinks.refresh()]);
}

/** A first link makes the player, who then has a nickname to show. */
const makeRecoveryLink = () => offerRecovery().then(refresh).then(showName);

async function showName() {
  const me = await api("GET", "/me").catch(() => null); // the lists report a failure
  name.value ||= me?.name ?? "";
}

/** @param {Event} event */
async function saveName(event) {
  event.preventDefault();
  let problem = "";
  try {
    name.value = (await api("PATCH", "/me", { name: name.value })).name;
    toast(gettext("Nickname saved."));
  } catch (error) {
    problem = /** @type {Error} */ (error).message;
  }
  byId("name-problem").textContent = problem;
  name.setAttribute("aria-invalid", String(problem !== ""));
}

async function saveExport() {
  await sendUnsaved();
  const file = await download("/me/export");
  el("a", { href: URL.createObjectURL(file), download: "canfield.json" }).click();
}

async function deleteEverything() {
  const sure = await confirmDialog({
    title: gettext("Delete everything?"),
    text: gettext(
      "Your games, levels, streak, nickname and links will be gone from every device. This cannot be undone.",
    ),
    confirm: gettext("Delete everything"),
    danger: true,
  });
  if (!sure) return;
  if ((await cookieState()) !== "known") {
    const text = gettext(
      "This browser is not linked to any player: it has not played yet, it was unlinked, or its player was deleted before. To delete progress that is still stored, use a device that is linked to it.",
    );
    return forgetThisBrowser(gettext("Nothing was deleted"), text);
  }
  await api("DELETE", "/me", undefined, { slow: true });
  await forgetThisBrowser(gettext("Your data has been deleted"));
}

byId("preferences").append(preferencesForm());
byId("make-recovery").before(recoveryLinks.element);
byId("links").append(otherLinks.element);
byId("make-recovery").addEventListener("click", once(makeRecoveryLink));
byId("open-link").addEventListener("click", askForLink);
byId("name-form").addEventListener("submit", saveName);
byId("link-device").addEventListener(
  "click",
  once(() => openContinue().then(refresh).then(showName)),
);
byId("download").addEventListener("click", once(saveExport));
byId("delete").addEventListener("click", once(deleteEverything));
addEventListener("online", refresh);
// A visitor is given a nickname with their first write, so until then there is none to show.
if (boot.known) showName();
refresh().then(showAnchor);
