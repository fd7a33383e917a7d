// Makes the moves that taps, drops and keys ask for, and lets the player choose among several places.

import { animationScale } from "../board/board.js";
import { cardName, pileName, reasonText } from "../board/labels.js";
import { listenToPointer } from "../board/pointer.js";
import { dropIntent, tapIntent } from "../game/intent.js";
import { movingCards, sourceOf, TURN, targetOf } from "../game/rules.js";
import { gettext, interpolate } from "../lib/i18n.js";

/** @import {Grip, Intent} from "../game/intent.js" */
/** @import {Move, Table} from "../game/rules.js" */

export class MoveInput {
  /** @type {Move | undefined} The move that a hint or a lesson points at. A tap on its card makes this move. */
  suggested;
  /** @type {Move[]} The moves on offer while the player chooses a place. */
  #choice = [];
  #screen;

  /** @param {import("../../../types/input.js").InputScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    const pointer = listenToPointer(screen.board, {
      ready: () => this.ready(),
      tap: (grip, everyPlace) => this.tap(grip, everyPlace),
      lift: () => this.cancelChoice(),
      drop: (grip, target) =>
        screen.session && this.#act(dropIntent(screen.session.table, grip, target), grip),
    });
    let position = "";
    screen.onChange((_change, { positionKey }) => {
      // A drag or a choice ends when the position changes.
      if (positionKey === position) return;
      position = positionKey;
      this.cancelChoice();
      pointer.cancel();
    });
  }

  /** The piles among which the player is choosing. */
  get placesOnOffer() {
    return this.#choice.map((move) => targetOf(/** @type {Table} */ (this.#screen.board.table), move));
  }

  ready() {
    const screen = this.#screen;
    if (screen.finishSteps.length) screen.skipFinish();
    else if (screen.session?.access === "watch")
      screen.showMessage(gettext("You are watching, so you cannot move the cards."));
    return Boolean(screen.session?.canMove);
  }

  cancelChoice() {
    if (!this.#choice.length) return;
    this.#choice = [];
    this.#screen.board.mark("chosen", []);
    this.#screen.board.mark("target", []);
    this.#screen.showMessage("");
  }

  /** @type {(grip: Grip | null, everyPlace?: boolean) => boolean} Returns whether a card moved. */
  tap(grip, everyPlace = false) {
    const { session } = this.#screen;
    const chosen = this.#choice.find(
      (move) => grip && [move[1], sourceOf(move)].includes(placeOf(grip.pile)),
    );
    this.cancelChoice();
    if (!grip || !session) return false;
    return this.#act(
      chosen ? { moves: [chosen] } : tapIntent(session.table, grip, everyPlace, this.suggested),
      grip,
    );
  }

  /** @type {(intent: Intent, grip: Grip) => boolean} */
  #act({ moves, reason }, grip) {
    const { session, board } = this.#screen;
    if (!session) return false;
    if (moves.length === 1) return session.play(moves) && moves[0] !== TURN;
    if (moves.length) this.#offer(session.table, moves);
    if (reason) {
      this.#screen.showMessage(reasonText(reason, session.table, grip.pile));
      for (const view of board.viewsIn(grip.pile).slice(grip.index)) if (!view.held) shake(view.element);
    }
    return false;
  }

  /** @type {(table: Table, moves: Move[]) => void} */
  #offer(table, moves) {
    this.#choice = moves;
    const cards = movingCards(table, moves.at(-1) ?? "");
    this.#screen.board.mark("chosen", [sourceOf(moves[0])], cards.length > 1);
    this.#screen.board.mark("target", this.placesOnOffer);
    const values = { card: cardName(cards[0]), places: this.placesOnOffer.map(pileName).join(", ") };
    this.#screen.showMessage(
      interpolate(gettext("Choose a place for the %(card)s: %(places)s."), values),
      true,
    );
  }
}

/** A tap on any foundation chooses the right one. */
const placeOf = (/** @type {string} */ pile) => (pile[0] === "f" ? "f" : pile);

function shake(/** @type {HTMLElement} */ element) {
  if (animationScale()) element.animate({ translate: ["0", "-5px", "4px", "-2px", "0"] }, 260);
}
