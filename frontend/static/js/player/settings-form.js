/** Settings, for their page and for the dialog at the table. */

import { cardSymbol, el, sprite } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { linkButton } from "../widgets/buttons.js";
import { cardPicture } from "../widgets/card-picture.js";
import { openDialog } from "../widgets/dialog.js";
import { segments } from "../widgets/segments.js";
import { languageButtons } from "./language.js";
import { nicknameForm, showNickname } from "./nickname-form.js";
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

const look = () => [
  el("div", { class: "settings-sample felt" }, SAMPLE.map(cardPicture)),
  toggle("large_print", gettext("Large-print deck"), gettext("Plain cards, with a big rank and suit.")),
  toggle(
    "four_colour",
    gettext("Four-colour deck"),
    gettext("Orange diamonds count as red, blue clubs as black."),
  ),
  feltChoice(),
  backChoice(),
  choice("theme", gettext("Theme"), {
    auto: gettext("Automatic"),
    light: gettext("Light"),
    dark: gettext("Dark"),
  }),
];

const play = () => [
  toggle("sound", gettext("Sound")),
  toggle(
    "auto_play",
    gettext("Play safe cards for me"),
    gettext("Sends a card home once no column could need it."),
  ),
  toggle("left_handed", gettext("Left-handed layout")),
  toggle("hide_clock", gettext("Hide the clock")),
  choice("speed", gettext("Animation"), {
    slow: gettext("Slow"),
    normal: gettext("Normal"),
    fast: gettext("Fast"),
    off: gettext("Off"),
  }),
];

/**
 * A change shows at once, and saves itself.
 * @param {"h2" | "h3"} heading
 * @param {string} [className] For each section.
 */
export function settingsSections(heading, className = "") {
  /** @type {(id: string, title: string, content: HTMLElement | HTMLElement[]) => HTMLElement} */
  const section = (id, title, content) =>
    el("section", { id, class: `settings stack ${className}` }, el(heading, null, title), content);
  showNickname();
  return [
    section("look", gettext("Cards and table"), look()),
    section("play", gettext("While you play"), play()),
    section("nickname", gettext("Nickname"), nicknameForm()),
    section("language", gettext("Language"), languageButtons()),
  ];
}

/** Unlinking or deleting would pull the game from under the table, so the dialog leads to the page for those. */
export async function openSettings() {
  const rest = linkButton(gettext("Devices, links and your data"), "/settings#devices", {
    symbol: "devices",
  });
  await openDialog({ title: gettext("Settings"), body: [...settingsSections("h3"), rest] }).closed;
}
