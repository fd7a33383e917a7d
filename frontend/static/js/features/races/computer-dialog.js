/** "Play the computer": choosing its strength starts the race. */

import { el, icon } from "../../lib/dom.js";
import { LOCALE } from "../../lib/format.js";
import { gettext } from "../../lib/i18n.js";
import { store, stored } from "../../lib/storage.js";
import { clickHandler } from "../../widgets/buttons.js";
import { openDialog } from "../../widgets/dialog.js";
import { segments } from "../../widgets/segments.js";
import { createRace } from "./create.js";

const DRAW = "computer-draw";
const DRAWS = [1, 2, 3];

/** @param {string} kind */
export function chooseComputer(kind) {
  let draw = DRAWS.find((each) => each === stored(DRAW)) ?? 3;
  const computers = [
    ["easy", gettext("Easy computer"), gettext("Unhurried, and plays what it sees")],
    ["medium", gettext("Medium computer"), gettext("Steady, and looks a little ahead")],
    ["hard", gettext("Hard computer"), gettext("Quick, and plans with care")],
    ["expert", gettext("Expert computer"), gettext("Very quick, and rarely wrong")],
  ].map(([computer, name, manner]) =>
    el(
      "button",
      { type: "button", class: "button", onclick: clickHandler(() => createRace({ kind, draw, computer })) },
      icon("computer"),
      el("span", null, name, " ", el("small", null, manner)),
    ),
  );
  const { close } = openDialog({
    title: gettext("Play the computer"),
    body: [
      el("p", { class: "muted" }, gettext("Like you, it cannot see the face-down cards.")),
      segments({
        legend: gettext("Cards drawn at a time"),
        options: DRAWS.map((each) => [each, each.toLocaleString(LOCALE)]),
        chosen: draw,
        onChoose(chosen) {
          draw = chosen;
          store(DRAW, draw);
        },
      }),
      el("div", { class: "strengths" }, computers),
    ],
  });
  addEventListener("pagehide", () => close(), { once: true }); // so that Back does not find it still open
}
