// The menu: what can be done with this game, then the rest of the site.

import { byId, el, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { confirmDialog, openDialog } from "../widgets/dialog.js";
import { titleOf } from "./bar.js";
import { canRetry, canReview, retry, review } from "./game-actions.js";
import { showKeys } from "./keyboard.js";
import { lazily } from "./navigation.js";
import { attempt, stage } from "./table-screen.js";

/** @import {Sitting} from "./game-session.js" */
/** @typedef {[symbol: string, label: string, run: () => unknown]} Item */

export function openMenu() {
  const { sitting } = stage;
  const preferences = () =>
    lazily(
      () => import("../settings/preferences-form.js"),
      ({ openPreferences }) => openPreferences(),
    );
  const openLink = () =>
    lazily(
      () => import("../links/open-link.js"),
      ({ askForLink }) => askForLink(),
    );
  /** @type {Item[]} */
  const items = [
    ["plus", gettext("New game"), () => byId("new-game").click()],
    ...(sitting && !sitting.gone ? itemsFor(sitting) : []),
    ["link", gettext("Open a link"), openLink],
    ["settings", gettext("Preferences"), preferences],
    ["keyboard", gettext("Keys"), showKeys],
  ];
  const button = (/** @type {Item} */ [symbol, label, run]) => {
    const onclick = () => {
      dialog.close();
      attempt(run);
    };
    return el("button", { onclick }, icon(symbol), label);
  };
  const places = /** @type {HTMLTemplateElement} */ (byId("places")).content.cloneNode(true);
  const dialog = openDialog({
    title: gettext("Canfield"),
    className: "table-menu",
    body: [sitting && about(sitting), el("div", { class: "menu-items" }, items.map(button)), places],
  });
}

/** @type {(sitting: Sitting) => Item[]} */
function itemsFor(sitting) {
  const { access, canMove } = sitting;
  /** The other screen should open on the table as it is here. */
  const share = (/** @type {"openContinue" | "openWatch"} */ name) => () => {
    sitting.outbox.flush();
    return lazily(
      () => import("../links/share-dialogs.js"),
      (dialogs) => dialogs[name](sitting.game),
    );
  };

  /** @type {(Item | false)[]} */
  const items = [
    canRetry(sitting) && ["retry", gettext("Retry this deal"), () => retry(sitting)],
    access === "own" && ["devices", gettext("Continue on another device"), share("openContinue")],
    access === "own" && ["eye", gettext("Let someone watch"), share("openWatch")],
    canMove && ["flag", gettext("Resign"), () => resign(sitting)],
    canReview(sitting) && ["review", gettext("Review"), () => review(sitting)],
  ];
  return items.filter((item) => item !== false);
}

async function resign(/** @type {Sitting} */ sitting) {
  const question = {
    title: gettext("Resign this game?"),
    text: gettext("It ends here, and cannot be undone. You can review it afterwards."),
    confirm: gettext("Resign"),
    danger: true,
  };
  if (await confirmDialog(question)) await sitting.resign();
}

function about(/** @type {Sitting} */ sitting) {
  const { game } = sitting;
  const promise = game.winnable ? gettext("Proven winnable.") : gettext("It may not be winnable.");
  const seed = game.seed
    ? [gettext("Seed:"), " ", el("bdi", { class: "seed" }, game.seed)]
    : [gettext("The seed is secret until the contest is over.")];
  return el(
    "div",
    { class: "menu-about" },
    el("p", null, el("strong", null, `${titleOf(sitting)}.`), " ", promise),
    el("p", { class: "muted" }, seed),
  );
}
