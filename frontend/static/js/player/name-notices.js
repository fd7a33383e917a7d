/** Tells a player that the operator has reset a name of theirs. */

import { el } from "../lib/dom.js";
import { isolated } from "../lib/format.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { openDialog } from "../widgets/dialog.js";
import { toast } from "../widgets/toast.js";
import { openNickname } from "./nickname-dialog.js";

/** @typedef {import("../../../types/api").components["schemas"]["Notice"]} Notice */

function sentence(/** @type {Notice} */ { kind, old_name, new_name }) {
  const texts = {
    nickname: gettext("The site’s operator changed your nickname from “%(old)s” to “%(new)s”."),
    member: gettext("The site’s operator changed your name in a club from “%(old)s” to “%(new)s”."),
    club: gettext("The site’s operator changed your club’s name from “%(old)s” to “%(new)s”."),
  };
  return el("p", null, interpolate(texts[kind], { old: isolated(old_name), new: isolated(new_name) }));
}

/** @param {Notice[]} results */
export async function tellOfNames(results) {
  const [{ club }] = results;
  const advice = gettext("You can choose another name, but not the old one. Your games are not affected.");
  const { closed } = openDialog({
    title: gettext("A name was reset"),
    body: [...results.map(sentence), el("p", { class: "muted" }, advice)],
    actions: [
      { label: gettext("Not now"), kind: "quiet" },
      {
        label: club ? gettext("Go to the club") : gettext("Change nickname"),
        value: "rename",
        kind: "primary",
      },
    ],
  });
  const choice = await closed;
  await Promise.allSettled(results.map(({ id }) => api("DELETE", `/me/notices/${id}`)));
  if (choice !== "rename") return;
  if (club) location.assign(`/clubs/${club}`);
  else openNickname().catch((error) => toast(error.message));
}
