/** A button for each strength of computer. */

import { el, icon } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { clickHandler } from "../../widgets/buttons.js";

/** @param {(computer: string) => unknown} choose */
export function strengths(choose) {
  const computers = [
    ["easy", gettext("Easy computer"), gettext("Unhurried, and plays what it sees")],
    ["medium", gettext("Medium computer"), gettext("Steady, and a little sharper")],
    ["hard", gettext("Hard computer"), gettext("Quick, and plans with care")],
    ["expert", gettext("Expert computer"), gettext("Very quick, and rarely wrong")],
  ].map(([computer, name, manner]) =>
    el(
      "button",
      { type: "button", class: "button", onclick: clickHandler(() => choose(computer)) },
      icon("computer"),
      el("span", null, name, " ", el("small", null, manner)),
    ),
  );
  return el("div", { class: "strengths" }, computers);
}
