// The dialog that chooses a game: Easy, Medium and Hard, then the modes' buttons, with the rest folded away.

import { el, icon } from "../../lib/dom.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { loadMode, MODES } from "../../modes/registry.js";
import { openDialog } from "../../widgets/dialog.js";
import { confirmDeal } from "../../widgets/mark-warning.js";
import { difficulties } from "../session/difficulties.js";
import { dealAfresh } from "../session/game-actions.js";
import { dealForm } from "./deal-form.js";

const MODE_WAIT_MS = 1500;
const MOST_PIPS = 3;

/** The modes that have buttons here. One that is slow to load is left out. */
function loadModes() {
  const loading = MODES.filter(({ newGameButton }) => newGameButton).map((each) =>
    loadMode(each).catch(() => null),
  );
  const tooSlow = new Promise((resolve) => setTimeout(resolve, MODE_WAIT_MS)).then(() => null);
  return Promise.all(loading.map((mode) => Promise.race([mode, tooSlow])));
}

/** Spades, of which `count` are lit. */
const pips = (/** @type {number} */ count) =>
  el(
    "span",
    { class: "pips" },
    Array.from({ length: MOST_PIPS }, (_, at) => el("span", { class: at < count && "lit" }, icon("spade"))),
  );

/** @param {import("../table-screen.js").TableScreen} screen */
export async function openNewGame(screen) {
  const modes = await loadModes();
  if (document.querySelector("dialog[open] .new-game")) return; // it was asked for again meanwhile
  const { session } = screen;
  const form = dealForm(session, start);
  const problem = el("p", { class: "error-text", role: "alert" });
  const choices = () => JSON.stringify([...new FormData(form)]);

  /** @type {(request: object, shownIn?: HTMLElement) => Promise<void>} */
  async function start(request, shownIn = problem) {
    const asked = choices();
    body.setAttribute("aria-busy", "true");
    shownIn.textContent = "";
    try {
      const wanted = !("seed" in request) || (await confirmDeal(request));
      // If the player has changed the form meanwhile, the dialog stays open.
      if (wanted && (await dealAfresh(screen, request)) && choices() === asked) dialog.close();
    } catch (error) {
      shownIn.textContent = /** @type {Error} */ (error).message;
      shownIn.scrollIntoView({ block: "center" });
    }
    body.removeAttribute("aria-busy");
  }

  const tiles = difficulties(session).map(({ name, request }, index) =>
    el(
      "button",
      { class: "button primary difficulty", onclick: () => start(request) },
      pips(index + 1),
      el("strong", null, name),
      " ",
      el("small", null, interpolate(gettext("Draw %(count)s"), { count: request.draw })),
    ),
  );
  const modeButtons = modes
    .flatMap((mode) => mode?.newGameButton?.(session) ?? [])
    .map((button) => {
      const content = [button.icon && icon(button.icon), button.label];
      return "href" in button
        ? el("a", { class: "button", href: button.href }, content)
        : el("button", { class: "button", onclick: () => start(button.request) }, content);
    });
  /** @type {HTMLDetailsElement} */
  const folded = el(
    "details",
    // On a short screen the form unfolds out of sight.
    { ontoggle: () => folded.open && folded.scrollIntoView({ block: "start" }) },
    el("summary", null, gettext("Other rules, draws and deals"), icon("down")),
    form,
  );
  const body = el(
    "div",
    { class: "stack new-game" },
    el(
      "div",
      { class: "difficulties" },
      tiles,
      el("p", { class: "muted" }, gettext("Classic rules. Every deal can be won.")),
      problem,
    ),
    modeButtons.length > 0 && el("div", { class: "row new-game-modes" }, modeButtons),
    folded,
  );
  const dialog = openDialog({ title: gettext("Choose a game"), body });
}
