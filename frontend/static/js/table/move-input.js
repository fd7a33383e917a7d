// Makes the moves that taps, drops and keys ask for, and lets the player choose among several places.

import { pace } from "../board/board.js";
import { cardName, pileName, reasonText } from "../board/labels.js";
import { listenToPointer } from "../board/pointer.js";
import { dropIntent, tapIntent } from "../game/intent.js";
import { movingCards, sourceOf, TURN, targetOf } from "../game/rules.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { board, onChange, say, skipFinish, stage } from "./table-screen.js";

/** @import {Grip, Intent} from "../game/intent.js" */
/** @import {Move, Table} from "../game/rules.js" */

/** @type {Move[]} The moves on offer while the player chooses a place. */
let choice = [];

/** @type {Move | undefined} The move that a hint or a lesson points at. A tap on its card makes no other. */
let suggested;

export function suggest(/** @type {Move | undefined} */ move) {
  suggested = move;
}

/** The piles among which the player is choosing. */
export const placesOnOffer = () => choice.map((move) => targetOf(/** @type {Table} */ (board.table), move));

export function cancelChoice() {
  if (!choice.length) return;
  choice = [];
  board.mark("chosen", []);
  board.mark("target", []);
  say("");
}

/** @type {(grip: Grip | null, everyPlace?: boolean) => boolean} Answers whether a card moved. */
export function tap(grip, everyPlace = false) {
  const { sitting } = stage;
  const chosen = choice.find((move) => grip && [move[1], sourceOf(move)].includes(placeOf(grip.pile)));
  cancelChoice();
  if (!grip || !sitting) return false;
  return act(chosen ? { moves: [chosen] } : tapIntent(sitting.table, grip, everyPlace, suggested), grip);
}

/** Any foundation stands for the right one. */
const placeOf = (/** @type {string} */ pile) => (pile[0] === "f" ? "f" : pile);

/** @type {(intent: Intent, grip: Grip) => boolean} */
function act({ moves, reason }, grip) {
  const { sitting } = stage;
  if (!sitting) return false;
  if (moves.length === 1) return sitting.play(moves) && moves[0] !== TURN;
  if (moves.length) offer(sitting.table, moves);
  if (reason) {
    say(reasonText(reason, sitting.table, grip.pile));
    for (const view of board.viewsIn(grip.pile).slice(grip.index)) if (!view.held) shake(view.element);
  }
  return false;
}

/** @type {(table: Table, moves: Move[]) => void} */
function offer(table, moves) {
  choice = moves;
  const cards = movingCards(table, moves.at(-1) ?? "");
  board.mark("chosen", [sourceOf(moves[0])], cards.length > 1);
  board.mark("target", placesOnOffer());
  const places = placesOnOffer().map(pileName).join(", ");
  say(
    interpolate(gettext("Choose a place for the %(card)s: %(places)s."), {
      card: cardName(cards[0]),
      places,
    }),
    true,
  );
}

function shake(/** @type {HTMLElement} */ element) {
  if (pace()) element.animate({ translate: ["0", "-5px", "4px", "-2px", "0"] }, 260);
}

export function ready() {
  if (stage.toShow.length) skipFinish();
  else if (stage.sitting?.access === "watch") say(gettext("You are watching, so you cannot move the cards."));
  return Boolean(stage.sitting?.canMove);
}

const pointer = listenToPointer(board, {
  ready,
  tap,
  lift: cancelChoice,
  drop: (grip, target) => stage.sitting && act(dropIntent(stage.sitting.table, grip, target), grip),
});

let known = "";
onChange((_change, sitting) => {
  // Whatever was held or chosen belonged to the table as it was.
  const now = `${sitting.game.id} ${sitting.version} ${sitting.canMove}`;
  if (now === known) return;
  known = now;
  cancelChoice();
  pointer.cancel();
});
