// The board, and the game now on it. Every other part of the screen listens here.

import { Board, pace } from "../board/board.js";
import { play, TURN } from "../game/rules.js";
import { byId, el } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";

/** @import {Table} from "../game/rules.js" */
/** @import {Change, Sitting} from "./game-session.js" */

const FINISH_STEP_MS = 90;
const MESSAGE_MS = 4500;

export const board = new Board(byId("board"), { lent: () => byId("strip").offsetHeight });

export const stage = {
  /** @type {Sitting | null} */
  sitting: null,
  /** @type {Table[]} Tables of an automatic finish that are already played, but not shown yet. */
  toShow: [],
};

/** @type {Set<(change: Change, sitting: Sitting) => void>} */
const listeners = new Set();
let [finishTimer, messageTimer] = [0, 0];

/** A listener that comes late hears `open` for the game already on the board. */
export function onChange(/** @type {(change: Change, sitting: Sitting) => void} */ listener) {
  listeners.add(listener);
  if (stage.sitting) listener({ kind: "open" }, stage.sitting);
}

/**
 * @param {Sitting} sitting
 * @param {boolean} dealt whether to show the cards being dealt
 */
export function setStage(sitting, dealt) {
  stage.sitting?.listeners.delete(follow);
  stage.sitting = sitting;
  stage.toShow = [];
  sitting.listeners.add(follow);
  sitting.outbox.markOpened();
  say("");
  // The room for a mode's strip is made before the deal, so that no card shifts when the mode arrives.
  byId("strip").hidden = !sitting.game.daily && !sitting.game.race;
  board.show(sitting.table, dealt ? "deal" : "jump");
  announce({ kind: "open" });
}

function announce(/** @type {Change} */ change) {
  for (const listener of listeners) if (stage.sitting) listener(change, stage.sitting);
}

function follow(/** @type {Change} */ change) {
  const { sitting } = stage;
  if (!sitting) return;
  if (change.kind === "play") say("");
  if (change.kind === "refused") {
    stage.toShow = [];
    const overtaken = gettext("The game moved on from another screen, so your last moves were dropped.");
    // A game that is closed gets a panel, which says why.
    if (change.error.code !== "not_found")
      say(change.error.code === "stale" ? overtaken : change.error.message);
  }
  if (change.kind === "play" && change.automatic && change.entries.length > 1 && pace()) {
    stage.toShow = tablesAlong(change.before, change.entries);
    finishTimer = setTimeout(showNext, 3 * FINISH_STEP_MS * pace());
  }
  // A confirmation seldom changes anything, and drawing again would drop a card that is being dragged.
  if (!stage.toShow.length && JSON.stringify(sitting.table) !== JSON.stringify(board.table))
    board.show(sitting.table);
  announce(change);
}

/** @type {(table: Table, moves: string[]) => Table[]} The table after each card move. */
function tablesAlong(table, moves) {
  let now = table;
  return moves.flatMap((move) => {
    now = play(now, move);
    return move === TURN ? [] : [now];
  });
}

function showNext() {
  clearTimeout(finishTimer);
  const table = stage.toShow.shift();
  if (!table) return;
  board.show(table);
  finishTimer = setTimeout(showNext, FINISH_STEP_MS * pace());
  announce({ kind: "shown" });
}

export function skipFinish() {
  stage.toShow = stage.toShow.slice(-1);
  showNext();
}

/** One line on the table, shown and spoken, until the next move. */
export function say(/** @type {string} */ text, lasting = false) {
  const line = byId("message");
  clearTimeout(messageTimer);
  if (text) line.replaceChildren(el("p", null, text));
  else if (line.firstChild) line.replaceChildren();
  if (text && !lasting) messageTimer = setTimeout(say, MESSAGE_MS, "");
}

/** Runs something that needs the server, and says why if it fails. */
export async function attempt(/** @type {() => unknown} */ action) {
  try {
    await action();
  } catch (error) {
    say(error instanceof Error ? error.message : String(error));
  }
}
