/** "Play the computer": choosing its strength starts the race. */

import { el } from "../../lib/dom.js";
import { LOCALE } from "../../lib/format.js";
import { gettext } from "../../lib/i18n.js";
import { store, stored } from "../../lib/storage.js";
import { openDialog } from "../../widgets/dialog.js";
import { segments } from "../../widgets/segments.js";
import { createRace } from "./create.js";
import { strengths } from "./strengths.js";

const DRAW = "computer-draw";
const DRAWS = [1, 2, 3];

/** @param {string} kind */
export function chooseComputer(kind) {
  let draw = DRAWS.find((each) => each === stored(DRAW)) ?? 3;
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
      strengths((computer) => createRace({ kind, draw, computer })),
    ],
  });
  addEventListener("pagehide", () => close(), { once: true }); // so that Back does not find it still open
}
