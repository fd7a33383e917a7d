// Asks which run to move, when a key or a screen reader has chosen a place that takes several.

import { el } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { openDialog } from "../../widgets/dialog.js";
import { describeCardMove } from "../move-description.js";

/** @import {Move, Table} from "../../game/rules.js" */

/** @type {(table: Table, moves: Move[]) => Promise<Move>} Empty if the player cancels. */
export function askWhichRun(table, moves) {
  const buttons = moves.map((move, index) =>
    el(
      "button",
      { class: "button", autofocus: !index, onclick: () => dialog.close(move) },
      describeCardMove(table, move),
    ),
  );
  const dialog = openDialog({ title: gettext("Which cards?"), body: buttons });
  return dialog.closed;
}
