// Moves that the table makes for the player: the finish, and safe cards if they ask for that.

import { pace } from "../board/board.js";
import { finishingLine, safeMoves } from "../game/analysis.js";
import { REDO, UNDO } from "../game/history.js";
import { cardsIn, movingCards, SUITS, TURN } from "../game/rules.js";
import { byId } from "../lib/dom.js";
import { preferences } from "../settings/preferences.js";
import { board, onChange, stage } from "./table-screen.js";

/** @import {Table} from "../game/rules.js" */
/** @import {Sitting} from "./game-session.js" */

const PAUSE_MS = 260;

/** @type {Set<string>} Cards that the player took back from a foundation. Only the player sends them home again. */
const takenBack = new Set();
let timer = 0;
/** The last thing done was a fresh move on this screen, and not an undo, a redo or another screen's move. */
let advancing = false;

const cardsAtHome = (/** @type {Table} */ table) => SUITS.flatMap((suit) => cardsIn(table, `f${suit}`));

export function finish() {
  const { sitting } = stage;
  if (sitting) sitting.play(finishingLine(sitting.table) ?? [], true);
}

function playSafeCard(/** @type {Sitting} */ sitting) {
  const { table } = sitting;
  const move = safeMoves(table).find((safe) => !takenBack.has(movingCards(table, safe)[0]));
  if (!move) return;
  const version = sitting.version;
  clearTimeout(timer);
  const playIt = () => {
    if (sitting.version !== version) return;
    // Never from under a finger.
    if (board.root.matches(":active") || board.root.querySelector(".held, .chosen"))
      timer = setTimeout(playIt, PAUSE_MS);
    else sitting.play([move], true);
  };
  timer = setTimeout(playIt, PAUSE_MS * pace());
}

onChange((change, sitting) => {
  if (change.kind === "open") takenBack.clear();
  if (change.kind === "open" || change.kind === "play") clearTimeout(timer);
  const line = sitting.canMove ? finishingLine(sitting.table) : null;
  byId("finish").hidden = !line;
  if (change.kind === "play" && change.entries[0] === UNDO) {
    const still = cardsAtHome(sitting.table);
    for (const card of cardsAtHome(change.before)) if (!still.includes(card)) takenBack.add(card);
  }
  if (change.kind === "play") advancing = ![UNDO, REDO].includes(change.entries[0]);
  // A save goes on from the move before it: in a contest it brings the next reserve card.
  else if (change.kind !== "saved" && change.kind !== "delayed") advancing = false;
  if (!advancing || !sitting.canMove) return;

  // With the stock still to turn, the finish is only offered: some players like to see it through.
  if (line && !line.includes(TURN)) queueMicrotask(finish);
  else if (preferences.auto_play) playSafeCard(sitting);
});

byId("finish").addEventListener("click", finish);
