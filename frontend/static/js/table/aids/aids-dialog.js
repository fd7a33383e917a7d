// The More help dialog. Every choice closes it, because the result is on the table.

import { rulesTitle } from "../../lib/boot.js";
import { el, icon } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { linkButton } from "../../widgets/buttons.js";
import { openDialog } from "../../widgets/dialog.js";
import { showKeys } from "../input/keyboard.js";

/**
 * @param {import("../table-screen.js").TableScreen} screen
 * @param {import("./aids.js").Aids} aids
 */
export function openAids(screen, aids) {
  const { session } = screen;
  if (!session) return;
  const { canMove, canAskCoach, history, game } = session;

  const choose = (/** @type {() => unknown} */ run) => () => {
    dialog.close();
    dialog.closed.then(run);
  };
  /** @type {(name: string, about: string) => HTMLElement} */
  const words = (name, about) => el("span", null, name, " ", el("small", null, about));
  /** @type {(symbol: string, label: HTMLElement, run: () => unknown) => HTMLElement} */
  const row = (symbol, label, run) =>
    el("button", { class: "switch", onclick: choose(run) }, icon(symbol), label);
  /** @type {(symbol: string, label: HTMLElement, checked: boolean, toggle: () => unknown) => HTMLElement} */
  const switchRow = (symbol, label, checked, toggle) =>
    el(
      "label",
      { class: "switch" },
      icon(symbol),
      label,
      el("input", { type: "checkbox", role: "switch", checked, onchange: choose(toggle) }),
    );
  /** @type {(symbol: string, label: string, run: () => unknown, more: object) => HTMLElement} */
  const button = (symbol, label, run, more) =>
    el("button", { class: "button", onclick: choose(run), ...more }, icon(symbol), label);

  const steps = el(
    "div",
    { class: "aid-pair" },
    button("take-back", gettext("Take back"), () => session.takeBack(), {
      disabled: !history.position.before,
      title: gettext("Back to before the last card move"),
    }),
    button("redo", gettext("Redo"), () => session.redo(), { disabled: !history.undone.length }),
  );
  const moves = words(gettext("What can move?"), gettext("Marks every card that can move."));
  const stock = words(gettext("Stock view"), gettext("Turn straight to a card that you have seen."));
  const free = el(
    "div",
    null,
    row("eye", moves, () => aids.whatCanMove()),
    switchRow("cards", stock, aids.stockViewOpen, () => aids.toggleStockView()),
  );
  const verdict = words(gettext("Can I still win?"), gettext("Yes, no or not sure."));
  const rewind = words(gettext("Rewind"), gettext("Back to where you could still win."));
  const chances = words(gettext("Chances"), gettext("How good each move is."));
  const coach = el(
    "section",
    null,
    el("h3", null, words(gettext("The coach"), gettext("Marks this game as assisted."))),
    row("scales", verdict, () => aids.canIWin()),
    row("rewind", rewind, () => aids.rewind()),
    switchRow("chart", chances, aids.chancesOn, () => aids.toggleChances()),
  );
  const rules = rulesTitle(game) ? `/help/rule-sets#${game.rules}` : "/help";
  const reference = el(
    "div",
    { class: "aid-pair aid-reference" },
    linkButton(gettext("Read the rules"), rules, { kind: "quiet", symbol: "help" }),
    button("keyboard", gettext("Keys"), () => showKeys(screen), { class: "button quiet" }),
  );
  const dialog = openDialog({
    title: gettext("More help"),
    className: "aids-dialog",
    body: [canMove && steps, canMove && free, canAskCoach && coach, reference],
  });
}
