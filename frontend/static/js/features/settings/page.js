/** The page of Settings: what the table's dialog has, then devices, links, and the player's data. */

import { byId, el, showAnchor } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { api, cookieState } from "../../net/api.js";
import { download } from "../../net/download.js";
import { sendUnsaved } from "../../net/unsaved-moves.js";
import { showDevices } from "../../player/device-list.js";
import { forgetThisBrowser } from "../../player/forget-browser.js";
import { showNickname } from "../../player/nickname-form.js";
import { settingsSections } from "../../player/settings-form.js";
import { linkList } from "../../sharing/link-list.js";
import { askForLink } from "../../sharing/open-link.js";
import { openNewPhone } from "../../sharing/share.js";
import { offerRecovery } from "../../sharing/share-dialogs.js";
import { clickHandler } from "../../widgets/buttons.js";
import { confirmDialog } from "../../widgets/dialog.js";

const recoveryLinks = linkList({
  only: (link) => link.kind === "player",
  none: gettext("You have no recovery link."),
  onChange: refreshDevices,
});
const otherLinks = linkList({
  only: (link) => link.kind !== "player",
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

/** A visitor's first link creates their player, who then has a nickname to show. */
const makeRecoveryLink = () => offerRecovery().then(refresh).then(showNickname);

async function saveExport() {
  byId("download-problem").textContent = "";
  try {
    await sendUnsaved();
    const file = await download("/me/export");
    el("a", { href: URL.createObjectURL(file), download: "canfield.json" }).click();
  } catch (error) {
    byId("download-problem").textContent = /** @type {Error} */ (error).message;
  }
}

async function deleteEverything() {
  const sure = await confirmDialog({
    title: gettext("Delete everything?"),
    text: gettext(
      "Your games, levels, streak, nickname and links will be gone from every device. You leave your clubs, and any that you own passes to its oldest member. This cannot be undone.",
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

byId("choices").append(...settingsSections("h2", "panel"));
byId("make-recovery").before(recoveryLinks.element);
byId("links").append(otherLinks.element);
byId("make-recovery").addEventListener("click", clickHandler(makeRecoveryLink));
byId("open-link").addEventListener("click", askForLink);
byId("link-device").addEventListener(
  "click",
  clickHandler(() => openNewPhone().then(refresh).then(showNickname)),
);
byId("download").addEventListener("click", clickHandler(saveExport));
byId("delete").addEventListener("click", clickHandler(deleteEverything));
addEventListener("online", refresh);
refresh().then(showAnchor);
