// The More help dialog. Every choice closes it, because the result is on the table.

import { el, icon } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { openDialog } from "../../widgets/dialog.js";

/**
 * @param {import("../table-screen.js").TableScreen} screen
 * @param {import("./aids.js").Aids} aids
 */
export function openAids({ session }, aids) {
  if (!session?.canMove) return;
  const choose = (/** @type {() => unknown} */ run) => () => {
    dialog.close();
    dialog.closed.then(run);
  };
  /** @type {(name: string, about: string) => HTMLElement} */
  const words = (name, about) => el("span", null, name, " ", el("small", null, about));
  /** @type {(label: HTMLElement, checked: boolean, toggle: () => unknown) => HTMLElement} */
  const switchFor = (label, checked, toggle) =>
    el(
      "label",
      { class: "switch" },
      label,
      el("input", { type: "checkbox", role: "switch", checked, onchange: choose(toggle) }),
    );

  const moves = words(gettext("What can move?"), gettext("Marks every card that can move. Not coaching."));
  const stock = words(
    gettext("Stock view"),
    gettext("The cards that you have turned, and which ones each pass brings up. Not coaching."),
  );
  const chances = words(gettext("Chances"), gettext("How good each move is. Marks this game as assisted."));
  const dialog = openDialog({
    title: gettext("More help"),
    className: "aids-dialog",
    body: [
      el("button", { class: "switch", onclick: choose(() => aids.whatCanMove()) }, moves, icon("eye")),
      switchFor(stock, aids.stockViewOpen, () => aids.toggleStockView()),
      session.canAskCoach && switchFor(chances, aids.chancesOn, () => aids.toggleChances()),
    ],
  });
}
