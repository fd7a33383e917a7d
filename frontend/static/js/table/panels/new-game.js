// The dialog that starts a game.

import { looksLikeCards, normalizeSeed } from "../../game/seed.js";
import { ruleSet } from "../../lib/boot.js";
import { el, fill, icon } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { pgettext } from "../../lib/pgettext.js";
import { loadMode, MODES } from "../../modes/registry.js";
import { preferences, setPreferences } from "../../player/preferences.js";
import { openDialog } from "../../widgets/dialog.js";
import { confirmDeal } from "../../widgets/mark-warning.js";
import { radioRow, rulesChoice } from "../../widgets/rules-choice.js";

const MODE_WAIT_MS = 1500;

const ownDealLink = () => el("a", { href: "/own-deal" }, gettext("Enter your own deal"));

/**
 * @param {import("../table-screen.js").TableScreen} screen
 * @param {number} [draw] the draw to offer, if not that of the open game
 */
export async function openNewGame(screen, draw) {
  const loading = MODES.filter(({ newGameButton }) => newGameButton).map((each) =>
    loadMode(each).catch(() => null),
  );
  const tooSlow = new Promise((resolve) => setTimeout(resolve, MODE_WAIT_MS)).then(() => null);
  const modes = await Promise.all(loading.map((mode) => Promise.race([mode, tooSlow])));
  if (document.querySelector("dialog[open] .new-game")) return; // the button was pressed again meanwhile
  const { session } = screen;
  const unproven = Boolean(session?.isUnprovenDeal);
  const hadChoice = session && ruleSet(session.game.rules).draws.length > 1;
  const { rulesField, drawField, chosen } = rulesChoice(
    preferences.rules,
    draw ?? (hadChoice ? session.table.draw : 3),
  );
  /** @type {(value: string, checked: boolean, title: string, note: string) => HTMLElement} */
  const kind = (value, checked, title, note) => radioRow({ name: "kind", value, checked }, title, note);
  const seed = el("input", {
    class: "input",
    name: "seed",
    "aria-label": gettext("Seed"),
    placeholder: gettext("Any word or number"),
    autocapitalize: "off",
    spellcheck: "false",
    hidden: true,
  });
  const problem = el("p", { class: "error-text", role: "alert" });
  const asSeed = el("span", null, gettext("To use it as a seed, press Deal again."));
  const form = el(
    "form",
    { class: "stack new-game" },
    rulesField,
    drawField,
    el(
      "fieldset",
      { class: "field" },
      el("legend", null, pgettext("which deal", "Deal")),
      kind("winnable", !unproven, gettext("Proven winnable"), gettext("There is a way. Can you find it?")),
      kind("any", unproven, gettext("Any deal"), gettext("Some cannot be won.")),
      kind("seed", false, gettext("From a seed"), gettext("The same seed always gives the same deal.")),
      seed,
      problem,
    ),
    el("button", { class: "button primary deal-button" }, gettext("Deal")),
  );

  const choices = () => JSON.stringify([...new FormData(form)]);

  async function start(/** @type {object} */ body) {
    const asked = choices();
    form.setAttribute("aria-busy", "true");
    problem.textContent = "";
    try {
      const wanted = !("seed" in body) || (await confirmDeal(body));
      // If the player has changed the form meanwhile, the dialog stays open.
      if (wanted && (await screen.navigation.startGame(body)) && choices() === asked) dialog.close();
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
      problem.scrollIntoView({ block: "center" });
    }
    form.removeAttribute("aria-busy");
  }

  form.addEventListener("change", ({ target }) => {
    if (/** @type {HTMLInputElement} */ (target).name !== "kind") return;
    seed.required = new FormData(form).get("kind") === "seed";
    seed.hidden = !seed.required;
    seed.scrollIntoView({ block: "nearest" });
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const deal = seed.required
      ? { seed: normalizeSeed(seed.value) }
      : { winnable: new FormData(form).get("kind") === "winnable" };
    if (seed.required && looksLikeCards(seed.value) && !problem.contains(asSeed)) {
      fill(problem, gettext("That looks like a list of cards."), " ", ownDealLink(), " ", asSeed);
      return problem.scrollIntoView({ block: "center" });
    }
    if (chosen().rules !== preferences.rules) setPreferences({ rules: chosen().rules });
    start({ ...chosen(), ...deal });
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
  const links = el(
    "p",
    { class: "new-game-links" },
    ownDealLink(),
    el("a", { href: "/help/rule-sets" }, gettext("How the rules differ")),
  );
  const dialog = openDialog({ title: gettext("New game"), body: [form, ...modeButtons, links] });
}
