/** The controls for the player's preferences, for a dialog at the table and for the settings page. */

import { cardSymbol, el, sprite } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { cardPicture } from "../widgets/card-picture.js";
import { openDialog } from "../widgets/dialog.js";
import { segments } from "../widgets/segments.js";
import { onPreferences, preferences, setPreferences } from "./preferences.js";

/** @typedef {"large_print" | "four_colour" | "left_handed" | "hide_clock" | "sound" | "auto_play"} Flag */

const SAMPLE = ["back", "KS", "QH", "JC", "7D"];

/**
 * Updates a control when the preference is changed on another page.
 * @param {HTMLInputElement} input
 * @param {() => boolean} isChosen
 */
function follow(input, isChosen) {
  const stop = onPreferences(() => {
    input.checked = isChosen();
    if (!input.isConnected) stop();
  });
}

/**
 * @param {"theme" | "table" | "back" | "speed"} name
 * @param {string} legend
 * @param {Record<string, string>} labels
 */
function choice(name, legend, labels) {
  const onChoose = (/** @type {string} */ value) => setPreferences({ [name]: value });
  const field = segments({ legend, options: Object.entries(labels), chosen: preferences[name], onChoose });
  for (const radio of field.querySelectorAll("input")) follow(radio, () => radio.value === preferences[name]);
  return field;
}

/**
 * @param {Flag} name
 * @param {string} label
 * @param {string} [detail]
 */
function toggle(name, label, detail) {
  const box = el("input", { type: "checkbox", role: "switch", checked: preferences[name] });
  box.addEventListener("change", () => setPreferences({ [name]: box.checked }));
  follow(box, () => preferences[name]);
  return el("label", { class: "switch" }, el("span", null, label, detail && el("small", null, detail)), box);
}

/** Each option is shown in its own colour. */
function feltChoice() {
  const field = choice("table", gettext("Table"), {
    green: gettext("Green"),
    blue: gettext("Blue"),
    red: gettext("Red"),
    slate: gettext("Slate"),
    plum: gettext("Plum"),
  });
  field.querySelector(".segments")?.classList.add("swatches");
  for (const radio of field.querySelectorAll("input"))
    radio.parentElement?.setAttribute("data-table", radio.value);
  return field;
}

function backChoice() {
  const field = choice("back", gettext("Card back"), {
    lattice: gettext("Lattice"),
    stripes: gettext("Stripes"),
    stars: gettext("Stars"),
    plain: gettext("Plain"),
  });
  for (const radio of field.querySelectorAll("input"))
    radio.after(sprite(cardSymbol("back", radio.value), "card-back"));
  return field;
}

/** A change shows at once, and saves itself. */
export function preferencesForm() {
  return el(
    "div",
    { class: "preferences stack" },
    el("div", { class: "preferences-sample felt" }, SAMPLE.map(cardPicture)),
    toggle("large_print", gettext("Large-print deck"), gettext("Plain cards, with a big rank and suit.")),
    feltChoice(),
    backChoice(),
    choice("theme", gettext("Theme"), {
      auto: gettext("Automatic"),
      light: gettext("Light"),
      dark: gettext("Dark"),
    }),
    choice("speed", gettext("Animation"), {
      slow: gettext("Slow"),
      normal: gettext("Normal"),
      fast: gettext("Fast"),
      off: gettext("Off"),
    }),
    toggle(
      "four_colour",
      gettext("Four-colour deck"),
      gettext("Orange diamonds count as red, blue clubs as black."),
    ),
    toggle(
      "auto_play",
      gettext("Play safe cards for me"),
      gettext("Sends a card home once no column could need it."),
    ),
    toggle("left_handed", gettext("Left-handed layout")),
    toggle("hide_clock", gettext("Hide the clock")),
    toggle("sound", gettext("Sound")),
  );
}

export async function openPreferences() {
  await openDialog({ title: gettext("Preferences"), body: preferencesForm() }).closed;
}
