/** Settings: nickname, preferences, devices, links, and the player's data. */

import { api } from "../net/api.js";
import { once } from "../ui/actions.js";
import { boot } from "../ui/boot.js";
import { showDevices } from "../ui/device-list.js";
import { confirmDialog } from "../ui/dialog.js";
import { byId, el, showAnchor } from "../ui/dom.js";
import { forgetThisBrowser } from "../ui/forget.js";
import { linkList } from "../ui/link-list.js";
import { preferencesForm } from "../ui/preferences-dialog.js";
import { openContinue } from "../ui/share.js";
import { gettext } from "../ui/text.js";
import { toast } from "../ui/toast.js";

const name = /** @type {HTMLInputElement} */ (byId("name"));
const links = linkList();

function refresh() {
  return Promise.all([showDevices(byId("device-list")), links.refresh()]);
}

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

async function download() {
  const file = new Blob([JSON.stringify(await api("GET", "/me/export"), null, 2)], {
    type: "application/json",
  });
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
  await api("DELETE", "/me");
  await forgetThisBrowser(gettext("Your data has been deleted"));
}

byId("preferences").append(preferencesForm());
byId("links").append(links.element);
byId("name-form").addEventListener("submit", saveName);
byId("link-device").addEventListener(
  "click",
  once(() => openContinue().then(refresh).then(showName)),
);
byId("download").addEventListener("click", once(download));
byId("delete").addEventListener("click", once(deleteEverything));
addEventListener("online", refresh);
// A visitor is given a nickname with their first write, so until then there is none to show.
if (boot.known) showName();
refresh().then(showAnchor);
