/** One seat's game from a finished race, played back over the results. */

import { movesOf } from "../game/history.js";
import { layOut } from "../game/rules.js";
import { el } from "../lib/dom.js";
import { Replay } from "../review/replay.js";
import { openDialog } from "../widgets/dialog.js";

/** @import {Race, Seat} from "./feed.js" */

/** @type {(title: string, race: Race, seat: Seat) => void} */
export function openReplay(title, { deck, draw }, { line }) {
  const replay = new Replay(layOut(deck ?? [], draw));
  const body = el("div", { class: "replay-layout felt" }, replay.cards, replay.controls);
  const { element, closed } = openDialog({ title, body, className: "replay-dialog" });
  element.addEventListener("keydown", (event) => replay.onKey(event));
  closed.then(() => replay.destroy());
  replay.load(movesOf(line ?? ""));
  replay.play();
}
