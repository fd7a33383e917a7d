// The menu: the site's places, and beside them what can be done with this game.

import { ruleSet, rulesTitle } from "../../lib/boot.js";
import { byId, el, icon } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { pgettext } from "../../lib/pgettext.js";
import { confirmDialog, openDialog } from "../../widgets/dialog.js";
import { titleOf } from "../bar.js";
import { chooseGame } from "../input/keyboard.js";
import { asksPlayedBefore, canRetry, canReview, retry, review, share } from "../session/game-actions.js";

/** @import {GameSession} from "../session/game-session.js" */
/** @import {TableScreen} from "../table-screen.js" */
/** @typedef {[symbol: string, label: string, run: () => unknown]} Item */

export function openMenu(/** @type {TableScreen} */ screen) {
  const { session } = screen;
  const settings = () =>
    screen.load(import("../../player/settings-form.js"), ({ openSettings }) => openSettings());
  /** @type {Item[]} */
  const items = [
    ...(session && !session.gone ? itemsFor(screen, session) : []),
    ["settings", gettext("Settings"), settings],
  ];
  const button = (/** @type {Item} */ [symbol, label, run]) => {
    const onclick = () => {
      dialog.close();
      screen.run(run);
    };
    return el("button", { onclick }, icon(symbol), label);
  };
  const choose = button(["cards", gettext("Choose a game"), () => chooseGame(screen)]);
  const dialog = openDialog({
    title: gettext("Canfield"),
    className: "table-menu",
    body: [
      el(
        "div",
        { class: "menu-items" },
        el("nav", { "aria-label": gettext("Site") }, choose, otherPlaces()),
        el("div", null, items.map(button)),
      ),
      session && about(session),
    ],
  });
}

/** The site's navigation, less the link to the table itself. */
function otherPlaces() {
  const { content } = /** @type {HTMLTemplateElement} */ (byId("places"));
  return [...document.importNode(content, true).querySelectorAll('a:not([href="/"])')];
}

/** @type {(screen: TableScreen, session: GameSession) => Item[]} */
function itemsFor(screen, session) {
  const playedBefore = () =>
    screen.load(import("../../sharing/open-link.js"), ({ openPlayedBefore }) => openPlayedBefore());
  /** @type {(Item | false)[]} */
  const items = [
    asksPlayedBefore(session) && ["devices", pgettext("on this site", "Played before?"), playedBefore],
    ["share", gettext("Share"), () => share(screen, session)],
    canRetry(session) && ["retry", gettext("Retry"), () => retry(screen, session)],
    canReview(session) && ["review", gettext("Review"), () => review(screen, session)],
    session.canMove && session.may("resign") && ["flag", gettext("Resign"), () => resign(session)],
  ];
  return items.filter((item) => item !== false);
}

async function resign(/** @type {GameSession} */ session) {
  const question = {
    title: gettext("Resign this game?"),
    text: gettext("It ends here, and cannot be undone. You can review it afterwards."),
    confirm: gettext("Resign"),
    danger: true,
  };
  if (await confirmDialog(question)) await session.resign();
}

function about(/** @type {GameSession} */ session) {
  const { game } = session;
  const promise = game.winnable ? gettext("Proven winnable.") : gettext("It may not be winnable.");
  const noSeed = game.deck
    ? gettext("It was dealt from a list of cards, so it has no seed.")
    : gettext("The seed is secret until the contest is over.");
  const seed = game.seed ? [gettext("Seed:"), " ", el("bdi", { class: "seed" }, game.seed)] : noSeed;
  return el(
    "div",
    { class: "menu-about" },
    el("p", null, el("strong", null, `${titleOf(session)}.`), " ", promise),
    rulesTitle(game) !== "" && el("p", null, ruleSet(game.rules).about),
    el("p", { class: "muted" }, seed),
  );
}
