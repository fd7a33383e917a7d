// Plays moves for the player: the automatic finish, and safe cards if that preference is on.

import { animationScale } from "../../board/board.js";
import { finishingLine, safeMoves } from "../../game/analysis.js";
import { REDO, UNDO } from "../../game/history.js";
import { cardsIn, movingCards, SUITS, TURN } from "../../game/rules.js";
import { byId } from "../../lib/dom.js";
import { preferences } from "../../player/preferences.js";

/** @import {Table} from "../../game/rules.js" */
/** @import {GameSession} from "../session/game-session.js" */

const PAUSE_MS = 260;

const cardsAtHome = (/** @type {Table} */ table) => SUITS.flatMap((suit) => cardsIn(table, `f${suit}`));

export function finish(/** @type {GameSession | null} */ session) {
  session?.play(finishingLine(session.table) ?? [], true);
}

/** @param {import("../table-screen.js").TableScreen} screen */
export function connectAutoPlay(screen) {
  const { board } = screen;
  /** @type {Set<string>} Cards that the player took back from a foundation. Only the player sends them home again. */
  const takenBack = new Set();
  let timer = 0;
  /** True if the last change was a new move on this screen, and not an undo, a redo or another screen's move. */
  let advancing = false;

  function playSafeCard(/** @type {GameSession} */ session) {
    const { table } = session;
    const move = safeMoves(table).find((safe) => !takenBack.has(movingCards(table, safe)[0]));
    if (!move) return;
    const version = session.version;
    clearTimeout(timer);
    const playIt = () => {
      if (session.version !== version) return;
      // Wait while the player is touching or choosing a card.
      if (board.root.matches(":active") || board.root.querySelector(".held, .chosen"))
        timer = setTimeout(playIt, PAUSE_MS);
      else session.play([move], true);
    };
    timer = setTimeout(playIt, PAUSE_MS * animationScale());
  }

  screen.onChange((change, session) => {
    if (change.kind === "open") takenBack.clear();
    if (change.kind === "open" || change.kind === "play") clearTimeout(timer);
    const line = session.canMove ? finishingLine(session.table) : null;
    byId("finish").hidden = !line;
    if (change.kind === "play") {
      const still = cardsAtHome(session.table);
      for (const card of cardsAtHome(change.before)) if (!still.includes(card)) takenBack.add(card);
    }
    if (change.kind === "play") advancing = ![UNDO, REDO].includes(change.entries[0]);
    // A save continues the move before it, because in a contest it reveals the next reserve card.
    else if (!["saved", "delayed", "mode"].includes(change.kind)) advancing = false;
    if (!advancing || !session.canMove) return;

    // If the stock must still be turned, the finish is only offered, since some players like to play it out.
    if (line && !line.includes(TURN)) queueMicrotask(() => finish(screen.session));
    else if (preferences.auto_play) playSafeCard(session);
  });

  byId("finish").addEventListener("click", () => finish(screen.session));
}
