// The dialog that starts a game.

import { foldSeed } from "../game/seed.js";
import { boot } from "../lib/boot.js";
import { el, icon } from "../lib/dom.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { openDialog } from "../widgets/dialog.js";
import { isCasinoDeal } from "./bar.js";
import { LAST_LEVEL } from "./game-actions.js";
import { startGame } from "./navigation.js";
import { stage } from "./table-screen.js";

/** The level that the player is on: this game's, the one after if it is won, or else the one the server suggests. */
function currentLevel() {
  const { game, access } = stage.sitting ?? {};
  if (!game?.level || access !== "own") return boot.next?.level;
  return Math.min(LAST_LEVEL, game.level + Number(game.status === "won"));
}

/** @type {(name: string, value: string | number, checked: boolean) => HTMLInputElement} */
const radio = (name, value, checked) => el("input", { type: "radio", name, value, checked });

export function openNewGame() {
  const { sitting } = stage;
  const casino = Boolean(sitting && isCasinoDeal(sitting.game));
  const draws = [1, 2, 3].map((draw) =>
    el("label", null, radio("draw", draw, draw === (sitting?.game.table.draw ?? 3)), draw),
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
      kind("winnable", !casino, gettext("Proven winnable"), gettext("There is a way. Can you find it?")),
      kind("any", casino, gettext("Any deal, as in the casino"), gettext("Some cannot be won.")),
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
      // A slow answer must not take away a seed that is being typed.
      if ((await startGame(body)) && choices() === chosen) dialog.close();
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
      ? { seed: foldSeed(seed.value) }
      : { winnable: chosen.get("kind") === "winnable" };
    start({ draw: Number(chosen.get("draw")), ...deal });
  });

  const level = currentLevel();
  const label = interpolate(gettext("New deal at level %(number)s"), { number: level });
  const climb = el("button", { class: "button", onclick: () => start({ level }) }, icon("levels"), label);
  const dialog = openDialog({ title: gettext("New game"), body: [form, level && climb] });
}
