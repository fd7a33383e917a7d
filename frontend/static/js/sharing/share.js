/** Share: everything that can be sent from a game, and the way to another device. */

import { el, icon } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { actionButton, clickHandler } from "../widgets/buttons.js";
import { shareText } from "../widgets/clipboard.js";
import { openDialog } from "../widgets/dialog.js";
import { addressOf, dealOf } from "./deal-address.js";
import { openPlayedBefore } from "./open-link.js";
import { openChallenge, openLinkDialog } from "./share-dialogs.js";

/** @import {GameSession} from "../table/session/game-session.js" */
/** @typedef {[symbol: string, label: string, detail: string, run: () => unknown]} Choice */

/** @param {GameSession | null} session With no game open, only the player's progress is offered. */
export function openShare(session) {
  const open = session?.gone ? null : session;
  open?.outbox.flush(); // so that the other device opens on the same position
  const row = (/** @type {Choice} */ [symbol, label, detail, run]) => {
    const onclick = clickHandler(() => {
      dialog.close();
      return run();
    });
    const words = el("span", null, label, " ", el("small", null, detail));
    return el("button", { type: "button", onclick }, icon(symbol), words, icon("right"));
  };
  /** @type {(title: string, choices: (Choice | false | undefined)[]) => HTMLElement | false} */
  const group = (title, choices) =>
    choices.some(Boolean) &&
    el(
      "section",
      { class: "share-choices" },
      el("h3", null, title),
      choices.map((choice) => choice && row(choice)),
    );
  const secret = open && !dealAddress(open) && gettext("This deal stays secret until its contest is over.");
  const dialog = openDialog({
    title: gettext("Share"),
    body: [
      group(gettext("With a friend"), open ? forFriends(open) : []),
      secret && el("p", { class: "notice" }, icon("lock"), secret),
      group(gettext("Continue on another device"), forDevices(open)),
    ],
  });
}

/** @type {(session: GameSession) => string | undefined} The server gives out no deck while a deal is secret. */
const dealAddress = ({ game, mode }) =>
  mode?.dealAddress?.(game) ?? (game.deck ? addressOf(dealOf(game)) : undefined);

/** @type {(session: GameSession) => (Choice | false | undefined)[]} */
function forFriends(session) {
  const { game } = session;
  const url = dealAddress(session);
  const shareResult = session.mode?.prepareResult?.(session);
  return [
    shareResult && [
      "chart",
      gettext("My result"),
      gettext("A few lines for a chat. They give no card away."),
      shareResult,
    ],
    session.may("challenge") && [
      "trophy",
      gettext("Challenge a friend"),
      gettext("They play this deal, and you compare results."),
      () => openChallenge(game),
    ],
    Boolean(url) && [
      "cards",
      gettext("This deal"),
      gettext("A link that deals the same cards."),
      () => shareText({ url }),
    ],
    session.may("link") && [
      "eye",
      gettext("Let someone watch"),
      gettext("They see your moves, and cannot make any."),
      () => openLinkDialog(gettext("Let someone watch"), { kind: "watch", game: game.id }),
    ],
  ];
}

/** @type {(session: GameSession | null) => (Choice | false)[]} */
function forDevices(session) {
  const own = session?.may("link") ? session.game : undefined;
  return [
    [
      "devices",
      gettext("Move to a new phone"),
      gettext("All your progress, on any phone or computer."),
      () => openNewPhone(own),
    ],
    own?.status === "playing" && [
      "play",
      gettext("This game only"),
      gettext("For a borrowed device, or to play it together."),
      () => openLinkDialog(gettext("This game only"), { kind: "game", game: own.id }),
    ],
  ];
}

/**
 * Resolves when its dialog closes.
 * @param {{id: string}} [game] the game that the new phone opens on
 */
export function openNewPhone(game) {
  const thisIsIt = actionButton(gettext("This is the new phone"), openPlayedBefore);
  return openLinkDialog(
    gettext("Move to a new phone"),
    { kind: "player", game: game?.id },
    { after: thisIsIt },
  );
}
