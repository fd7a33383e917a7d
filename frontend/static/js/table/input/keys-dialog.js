// The list of keys.

import { el } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { openDialog } from "../../widgets/dialog.js";

/** @typedef {[names: string[], meaning: string]} Key */

/** @returns {Key[]} the keys that move cards on any table */
export const pileKeys = () => [
  [["←", "↑", "↓", "→"], gettext("Go from pile to pile")],
  [[gettext("Enter"), gettext("Space")], gettext("Play from this pile, or choose it as the place")],
  [["S"], gettext("Turn the stock")],
  [["W", "R"], gettext("Play from the waste or the reserve")],
  [["1", "2", "3", "4"], gettext("Play from a column, or choose it as the place")],
  [["F"], gettext("Choose the foundation as the place")],
  [[gettext("Esc")], gettext("Put the card back")],
];

/** @returns {Key[]} */
const toolKeys = () => [
  [["U", "Y"], gettext("Undo, redo")],
  [["B"], gettext("Take back the last card move")],
  [["H", "C"], gettext("Hint, can I still win?")],
  [["L"], gettext("List what can move")],
  [["V", "P"], gettext("Show or hide the stock view, or the winning chances")],
  [["A"], gettext("Finish, when that is offered")],
  [["N", "M", "?"], gettext("Choose a game, menu, this list")],
];

/**
 * @param {{on: boolean}} letterKeys the setting that the dialog's switch changes
 * @param {Key[]} [keys]
 */
export function openKeys(letterKeys, keys = [...pileKeys(), ...toolKeys()]) {
  const rows = keys.map(([names, meaning]) => [
    el(
      "dt",
      null,
      names.map((name) => el("kbd", null, name)),
    ),
    el("dd", null, meaning),
  ]);
  const toggle = el("input", { type: "checkbox", role: "switch", checked: letterKeys.on });
  toggle.addEventListener("change", () => {
    letterKeys.on = toggle.checked;
  });
  openDialog({
    title: gettext("Keys"),
    body: [
      el("dl", { class: "keys" }, rows.flat()),
      el("label", { class: "switch" }, gettext("Use letter and number keys"), toggle),
    ],
  });
}
