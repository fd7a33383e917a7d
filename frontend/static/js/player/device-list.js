/** The browsers that are this player, each with a way to unlink it. */

import { dateOf } from "../lib/device-clock.js";
import { el, fill, icon } from "../lib/dom.js";
import { formatDay } from "../lib/format.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { sendUnsaved } from "../net/unsaved-moves.js";
import { actionButton } from "../widgets/buttons.js";
import { confirmDialog } from "../widgets/dialog.js";
import { entry } from "../widgets/list-entry.js";
import { problem } from "../widgets/screen-states.js";
import { toast } from "../widgets/toast.js";
import { forgetThisBrowser } from "./forget-browser.js";

/** @typedef {import("../../../types/api").components["schemas"]} Schemas */
/** @typedef {Schemas["Device"]} Device */

/** @returns {Promise<Device[]>} */
const readDevices = async () => (await api("GET", "/me/devices")).results;

/**
 * @param {HTMLElement} place
 * @param {() => unknown} makeRecoveryLink
 */
export async function showDevices(place, makeRecoveryLink) {
  const again = () => showDevices(place, makeRecoveryLink);
  try {
    const devices = await readDevices();
    /** @param {Device} device */
    async function onUnlink(device) {
      if (device.you) return unlinkThisDevice(device, makeRecoveryLink);
      if (await unlinkOther(device)) await again().then(() => place.focus());
    }
    // If the only device were unlinked, the player could not reach their progress.
    const rows = devices.map((device) => row(device, devices.length > 1 && (() => onUnlink(device))));
    const none = el(
      "p",
      { class: "notice" },
      icon("info"),
      gettext("This device joins the list with your first move."),
    );
    fill(place, rows.length ? el("ul", { class: "entries" }, rows) : none);
  } catch (error) {
    fill(place, problem(/** @type {Error} */ (error), again));
  }
}

/**
 * Revoking a recovery link does not unlink a device that has used it. This lists those devices, with Unlink buttons.
 * @param {HTMLElement} place
 * @param {() => void} onUnlinked
 */
export async function devicesStillLinked(place, onUnlinked) {
  const others = (await readDevices()).filter((device) => !device.you);
  /** @param {Device} device */
  async function onUnlink(device) {
    if (!(await unlinkOther(device))) return;
    onUnlinked();
    await devicesStillLinked(place, onUnlinked);
    place.parentElement?.focus();
  }
  const text = gettext(
    "The link cannot be used again, but these devices are still linked, and can play as you.",
  );
  const rows = others.map((device) => row(device, () => onUnlink(device)));
  fill(
    place,
    rows.length > 0 && [
      el("p", { class: "notice" }, icon("warning"), text),
      el("ul", { class: "entries" }, rows),
    ],
  );
}

/**
 * @param {Device} device
 * @param {false | (() => unknown)} onUnlink
 */
function row(device, onUnlink) {
  const seen = interpolate(gettext("Last seen %(date)s"), {
    date: formatDay(dateOf(new Date(device.seen_at))),
  });
  return entry(
    "devices",
    device.label,
    device.you ? gettext("This device") : seen,
    (about) => onUnlink && actionButton(gettext("Unlink"), onUnlink, { kind: "quiet danger", about }),
  );
}

/** @type {(device: Device) => Promise<boolean>} */
async function unlinkOther(device) {
  const sure = await confirmDialog({
    title: interpolate(gettext("Unlink %(device)s?"), { device: device.label }),
    text: gettext(
      "It starts afresh, and your progress stays here. To keep it out, revoke your recovery links too.",
    ),
    confirm: gettext("Unlink"),
    danger: true,
  });
  if (!sure) return false;
  await api("DELETE", `/me/devices/${device.id}`).catch((error) => {
    if (error.code !== "not_found") throw error; // it has gone already
  });
  toast(gettext("Device unlinked."));
  return true;
}

/**
 * The other devices in the list may have lost their cookies, which the server cannot know. So a recovery link
 * has to exist first.
 * @type {(device: Device, makeRecoveryLink: () => unknown) => Promise<unknown>}
 */
async function unlinkThisDevice(device, makeRecoveryLink) {
  /** @type {Schemas["LinkList"]} */
  const { results } = await api("GET", "/links");
  if (!results.some((link) => link.recovery)) {
    const wanted = await confirmDialog({
      title: gettext("Save a recovery link first"),
      text: gettext(
        "If your other devices have cleared their cookies, this one is the only way to your progress. Keep a recovery link, and then unlink it.",
      ),
      confirm: gettext("Make a recovery link"),
    });
    return wanted && makeRecoveryLink();
  }
  const sure = await confirmDialog({
    title: gettext("Unlink this device?"),
    text: gettext(
      "It starts afresh. Your progress stays stored, but if your other devices have cleared their cookies, only your recovery link brings it back. Make sure that you have it.",
    ),
    confirm: gettext("Unlink"),
    danger: true,
  });
  if (!sure) return;
  await sendUnsaved();
  await api("DELETE", `/me/devices/${device.id}`);
  await forgetThisBrowser(gettext("This device is unlinked"));
}
