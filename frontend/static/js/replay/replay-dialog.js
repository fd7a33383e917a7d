/** Another game, played back in a dialog. */

import { el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { actionButton } from "../widgets/buttons.js";
import { openDialog } from "../widgets/dialog.js";
import { Line } from "./line.js";
import { partingOf } from "./parting.js";
import { Replay } from "./replay.js";

/** @import {Move, Table} from "../game/rules.js" */

/**
 * @param {string} title
 * @param {Table} opening
 * @param {Move[]} moves
 * @param {Move[]} [own] the viewer's game on this deal. The replay then opens where the two parted.
 */
export function openReplay(title, opening, moves, own) {
  const replay = new Replay(opening);
  const parting = own && partingOf(new Line(opening, own), new Line(opening, moves));
  const note =
    own &&
    el(
      "div",
      { class: "replay-parting" },
      el("p", null, parting?.text ?? gettext("You made the very same card moves.")),
      parting && actionButton(gettext("Go there"), () => replay.go(parting.at)),
    );
  if (note) replay.controls.prepend(note);
  const body = el("div", { class: "replay-layout felt" }, replay.cards, replay.controls);
  const { element, closed } = openDialog({ title, body, className: "replay-dialog" });
  element.addEventListener("keydown", (event) => replay.onKey(event));
  closed.then(() => replay.destroy());
  replay.load(moves, parting ? { at: parting.at, mark: { at: parting.at, label: gettext("Parted") } } : {});
  if (!parting) replay.play();
}
