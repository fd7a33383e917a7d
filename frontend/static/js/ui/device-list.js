/** The browsers that are this player, each with a way to unlink it. */

import { api } from "../net/api.js";
import { actionButton } from "./actions.js";
import { confirmDialog } from "./dialog.js";
import { el, fill, icon } from "./dom.js";
import { forgetThisBrowser } from "./forget.js";
import { formatDay, today } from "./format.js";
import { entry } from "./pieces.js";
import { problem } from "./states.js";
import { gettext, interpolate } from "./text.js";
import { toast } from "./toast.js";

/** @typedef {import("../../../types/api").components["schemas"]["Device"]} Device */

/** @param {HTMLElement} place */
export async function showDevices(place) {
  try {
    /** @type {{results: Device[]}} */
    const { results } = await api("GET", "/me/devices");
    // Unlinking the only device would strand the player's progress.
    const rows = results.map((device) => row(device, results.length > 1 && (() => unlink(device, place))));
    const none = el(
      "p",
      { class: "notice" },
      icon("info"),
      gettext("This device joins the list with your first move."),
    );
    fill(place, rows.length ? el("ul", { class: "entries" }, rows) : none);
  } catch (error) {
    fill(
      place,
      problem(/** @type {Error} */ (error), () => showDevices(place)),
    );
  }
}

/**
 * @param {Device} device
 * @param {false | (() => unknown)} onUnlink
 */
function row(device, onUnlink) {
  const seen = interpolate(gettext("Last seen %(date)s"), {
    date: formatDay(today(new Date(device.seen_at))),
  });
  return entry(
    "devices",
    device.label,
    device.you ? gettext("This device") : seen,
    (about) => onUnlink && actionButton(gettext("Unlink"), onUnlink, { kind: "quiet danger", about }),
  );
}

/**
 * @param {Device} device
 * @param {HTMLElement} place
 */
async function unlink(device, place) {
  const sure = await confirmDialog({
    title: device.you
      ? gettext("Unlink this device?")
      : interpolate(gettext("Unlink %(device)s?"), { device: device.label }),
    text: gettext(
      "It starts afresh, and your progress stays on your other devices. To keep it out, revoke your progress links too.",
    ),
    confirm: gettext("Unlink"),
    danger: true,
  });
  if (!sure) return;
  await api("DELETE", `/me/devices/${device.id}`);
  if (device.you) return forgetThisBrowser(gettext("This device is unlinked"));
  toast(gettext("Device unlinked."));
  await showDevices(place);
  place.focus();
}
