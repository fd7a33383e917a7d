/** Warns a player before they open a deal that would mark their ranked attempt at it as assisted. */

import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { goTo } from "./buttons.js";
import { openDialog } from "./dialog.js";

export const markWords = () => ({
  title: gettext("This gives away a daily deal"),
  playFirst: gettext("Play the daily first"),
  goOn: gettext("Open it anyway"),
});

/** @type {(request: object) => Promise<boolean>} Whether to go on and send this body to `POST /games`. */
export async function confirmDeal(request) {
  /** @type {import("../../../types/api").components["schemas"]["DealPreview"]} */
  const { marks } = await api("POST", "/deals/preview", request);
  if (!marks.length) return true;
  const [{ message, play_first }] = marks;
  const { title, playFirst, goOn } = markWords();
  const answer = await openDialog({
    title,
    body: el("p", null, message),
    actions: [
      { label: goOn, kind: "quiet" },
      { label: playFirst, kind: "primary" },
    ],
  }).closed;
  if (answer === playFirst && play_first) await goTo(play_first);
  return answer === goOn;
}
