/** Making the link that challenges a friend to a finished game's deal. */

import { api } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { el, loadStyles } from "../ui/dom.js";
import { linkCard } from "../ui/link-card.js";
import { gettext } from "../ui/text.js";

/** @type {Map<string, import("../../../types/api").components["schemas"]["NewLink"]>} By game: one link serves all. */
const links = new Map();

/**
 * Resolves when the dialog closes.
 * @param {{id: string}} game
 */
export async function openChallenge({ id }) {
  const [link] = await Promise.all([
    links.get(id) ?? api("POST", "/links", { kind: "challenge", game: id }),
    loadStyles("site-dialogs.css"),
  ]);
  links.set(id, link);
  const text = gettext(
    "Whoever opens this link sees your result, and can play the same deal. Their result then appears beside yours.",
  );
  await openDialog({ title: gettext("Challenge a friend"), body: [el("p", null, text), linkCard(link)] })
    .closed;
}
