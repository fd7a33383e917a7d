// What a race adds to the table.

import { gettext } from "../ui/text.js";

/** @param {import("../table/modes.js").Handle} table */
export function attach({ sitting, turnCoachOff, onPanel }) {
  turnCoachOff();
  onPanel(({ kind, addAction }) => {
    if (kind === "end")
      addAction({ label: gettext("Results"), href: `/races/${sitting.game.race}`, primary: true });
  });
}
