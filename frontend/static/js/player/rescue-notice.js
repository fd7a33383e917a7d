/** Tells this device that the operator has made a rescue link for its player, or that the link was used. */

import { el } from "../lib/dom.js";
import { formatMoment } from "../lib/format.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { openDialog } from "../widgets/dialog.js";
import { toast } from "../widgets/toast.js";

/** @typedef {import("../../../types/api").components["schemas"]["RescueNotice"]} Notice */

function sentences(/** @type {Notice} */ { created_at, works, used_at, used_on }) {
  const made = gettext("The site’s operator made a rescue link to your progress on %(when)s.");
  const unused = works
    ? gettext("Whoever opens it first can play as you.")
    : gettext("Nobody used it, and it no longer works.");
  const since = used_at
    ? interpolate(gettext("It was used on %(when)s (%(device)s)."), {
        when: formatMoment(used_at),
        device: used_on ?? "",
      })
    : unused;
  return el("p", null, interpolate(made, { when: formatMoment(created_at) }), " ", since);
}

/** @param {Notice[]} notices */
export async function tellOfRescues(notices) {
  const open = notices.find(({ works }) => works);
  const wasUsed = notices.some(({ used_at }) => used_at);
  const advice = [
    open && gettext("If you did not ask for it, revoke it."),
    wasUsed && gettext("If that was not you, unlink that device and tell the operator."),
  ];
  /** @type {import("../widgets/dialog.js").Action[]} */
  const actions = [];
  if (wasUsed) actions.push({ label: gettext("See my devices"), value: "devices", kind: "quiet" });
  if (open) actions.push({ label: gettext("Revoke"), value: "revoke", kind: "danger" });
  const choice = await openDialog({
    title: gettext("Rescue link"),
    body: [...notices.map(sentences), ...advice.map((text) => text && el("p", { class: "muted" }, text))],
    actions: [...actions, { label: gettext("That is fine"), kind: "primary" }],
  }).closed;
  if (choice === "revoke") {
    try {
      await api("DELETE", `/me/rescues/${open?.rescue}`);
      toast(gettext("Link revoked."));
    } catch (error) {
      return toast(/** @type {Error} */ (error).message); // the notice stays unread, so the next page asks again
    }
  }
  await Promise.allSettled(notices.map(({ id }) => api("DELETE", `/me/notices/${id}`)));
  if (choice === "devices") location.assign("/settings#devices");
}
