// The dialog that starts a game.

import { normalizeSeed } from "../game/seed.js";
import { el, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { loadMode, MODES } from "../modes/registry.js";
import { openDialog } from "../widgets/dialog.js";

const MODE_WAIT_MS = 1500;

/** @type {(name: string, value: string | number, checked: boolean) => HTMLInputElement} */
const radio = (name, value, checked) => el("input", { type: "radio", name, value, checked });

/** @param {import("./table-screen.js").TableScreen} screen */
export async function openNewGame(screen) {
  const loading = MODES.filter(({ newGameButton }) => newGameButton).map((each) =>
    loadMode(each).catch(() => null),
  );
  const tooSlow = new Promise((resolve) => setTimeout(resolve, MODE_WAIT_MS)).then(() => null);
  const modes = await Promise.all(loading.map((mode) => Promise.race([mode, tooSlow])));
  if (document.querySelector("dialog[open] .new-game")) return; // the button was pressed again meanwhile
  const { session } = screen;
  const unproven = Boolean(session?.isUnprovenDeal);
  const draws = [1, 2, 3].map((draw) =>
    el("label", null, radio("draw", draw, draw === (session?.game.table.draw ?? 3)), draw),
  );
  /** @type {(value: string, checked: boolean, name: string, note: string) => HTMLElement} */
  const kind = (value, checked, name, note) =>
    el(
      "label",
      { class: "deal-kind" },
      radio("kind", value, checked),
      el("span", null, name, el("small", null, note)),
    );
  const seed = el("input", {
    class: "input",
    name: "seed",
    "aria-label": gettext("Seed"),
    placeholder: gettext("Any word or number"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    hidden: true,
  });
  const problem = el("p", { class: "error-text", role: "alert" });
  const form = el(
    "form",
    { class: "stack new-game" },
    el(
      "fieldset",
      { class: "field" },
      el("legend", null, gettext("Cards drawn at a time")),
      el("div", { class: "segments" }, draws),
    ),
    el(
      "fieldset",
      { class: "field" },
      el("legend", null, gettext("Deal")),
      kind("winnable", !unproven, gettext("Proven winnable"), gettext("There is a way. Can you find it?")),
      kind("any", unproven, gettext("Any deal, as in the casino"), gettext("Some cannot be won.")),
      kind("seed", false, gettext("From a seed"), gettext("The same seed always gives the same deal.")),
      seed,
      problem,
    ),
    el("button", { class: "button primary deal-button" }, gettext("Deal")),
  );

  const choices = () => JSON.stringify([...new FormData(form)]);

  async function start(/** @type {object} */ body) {
    const chosen = choices();
    form.setAttribute("aria-busy", "true");
    problem.textContent = "";
    try {
      // If the player has changed the form meanwhile, the dialog stays open.
      if ((await screen.navigation.startGame(body)) && choices() === chosen) dialog.close();
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
      problem.scrollIntoView({ block: "center" });
    }
    form.removeAttribute("aria-busy");
  }

  form.addEventListener("change", () => {
    seed.required = new FormData(form).get("kind") === "seed";
    seed.hidden = !seed.required;
    seed.scrollIntoView({ block: "nearest" });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const chosen = new FormData(form);
    const deal = seed.required
      ? { seed: normalizeSeed(seed.value) }
      : { winnable: chosen.get("kind") === "winnable" };
    start({ draw: Number(chosen.get("draw")), ...deal });
  });

  const modeButtons = modes
    .flatMap((mode) => mode?.newGameButton?.(session) ?? [])
    .map((button) =>
      el(
        "button",
        { class: "button", onclick: () => start(button.request) },
        icon(button.icon),
        button.label,
      ),
    );
  const dialog = openDialog({ title: gettext("New game"), body: [form, ...modeButtons] });
}
