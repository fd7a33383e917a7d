/** The fixed reactions: a button that sends one, and a line that shows the latest for a moment. */

import { el, fill, icon } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { store, stored } from "../../lib/storage.js";
import { api } from "../../net/api.js";
import { openDialog } from "../../widgets/dialog.js";
import { toast } from "../../widgets/toast.js";
import { colourOf } from "./seats.js";

/** @import {RaceFeed, Reaction} from "./feed.js" */

const SHOWN_FOR_MS = 3000;
const MUTED = "reactions-muted";

/** @type {Record<Reaction["reaction"], [symbol: string, words: string]>} */
const REACTIONS = {
  good_luck: ["spade", gettext("Good luck!")],
  well_played: ["star", gettext("Well played!")],
  wow: ["flame", gettext("Wow!")],
  oops: ["take-back", gettext("Oops!")],
  so_close: ["flag", gettext("So close!")],
  good_game: ["medal", gettext("Good game!")],
};

/**
 * The caller puts `line` where it covers no card. It is as high as one line of text, and never takes the focus.
 * @param {RaceFeed} feed
 * @param {{spoken?: boolean}} [options] At a table, a screen reader has the player's own moves to speak.
 */
export function reactions(feed, { spoken = true } = {}) {
  const line = el("p", { class: "reaction-line", role: spoken && "status" });
  const label = gettext("Send a reaction");
  const button = el(
    "button",
    {
      type: "button",
      class: "button quiet icon-only reaction-button",
      "aria-label": label,
      "aria-haspopup": "dialog",
      title: label,
      onclick: () => openChoices(feed, line),
    },
    icon("smile"),
  );
  let timer = 0;

  feed.onReaction = ({ reaction, seat: id }) => {
    const { race } = feed;
    if (!race || stored(MUTED)) return;
    const seat = race.seats.find((each) => each.id === id);
    const name = el("bdi", null, seat?.name ?? gettext("A spectator"));
    const colour = seat ? colourOf(race, seat) : "";
    fill(line, el("span", { class: `reaction ${colour}` }, name, " ", el("b", null, wordsOf(reaction))));
    clearTimeout(timer);
    timer = setTimeout(() => fill(line), SHOWN_FOR_MS);
  };
  return { button, line };
}

/** @param {Reaction["reaction"]} reaction */
function wordsOf(reaction) {
  const [symbol, words] = REACTIONS[reaction];
  return [icon(symbol), words];
}

/** @type {(feed: RaceFeed, line: HTMLElement) => void} */
function openChoices(feed, line) {
  /** @param {Reaction["reaction"]} reaction */
  function choice(reaction) {
    const onclick = () => {
      dialog.close();
      api("POST", `/races/${feed.id}/reactions`, { reaction }).catch((error) => toast(error.message));
    };
    return el("button", { type: "button", class: "button", onclick }, wordsOf(reaction));
  }
  const mute = el("input", { type: "checkbox", role: "switch", checked: Boolean(stored(MUTED)) });
  mute.addEventListener("change", () => {
    store(MUTED, mute.checked || null);
    fill(line);
  });
  const names = /** @type {Reaction["reaction"][]} */ (Object.keys(REACTIONS));
  const dialog = openDialog({
    title: gettext("Send a reaction"),
    body: [
      el("div", { class: "reaction-choices" }, names.map(choice)),
      el("label", { class: "switch" }, gettext("Mute reactions"), mute),
    ],
  });
}
