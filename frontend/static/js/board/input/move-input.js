// Makes the moves that taps, drops and keys ask for, and lets the player choose among several places.

import { dropIntent, tapIntent } from "../../game/intent.js";
import { movingCards, sourceOf, TURN, targetOf } from "../../game/rules.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { animationScale } from "../board.js";
import { cardName, pileName, reasonText } from "../labels.js";
import { listenToPointer } from "./pointer.js";

/** @import {Grip, Intent} from "../../game/intent.js" */
/** @import {Move, Table} from "../../game/rules.js" */

export class MoveInput {
  /** @type {Move | undefined} The move that a hint or a lesson points at. A tap on its card makes this move. */
  suggested;
  /** @type {(intentOn: (table: Table) => Intent) => void} Called after a refusal, with what the same gesture would do on any table. */
  onRefusal = () => {};
  /** @type {Move[]} The moves on offer while the player chooses a place. */
  #choice = [];
  #screen;

  /** @param {import("../../../../types/input.js").InputScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    const pointer = listenToPointer(screen.board, {
      ready: () => this.ready(),
      tap: (grip, everyPlace) => this.tap(grip, everyPlace),
      lift: () => this.cancelChoice(),
      drop: (grip, target) => this.#act((table) => dropIntent(table, grip, target), grip),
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
    const table = /** @type {Table} */ (this.#screen.board.table);
    return [...new Set(this.#choice.map((move) => targetOf(table, move)))];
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
    const chosen = this.#choice.filter((move) => grip && move[1] === placeOf(grip.pile));
    const first = this.#choice.find((move) => sourceOf(move) === grip?.pile);
    this.cancelChoice();
    if (!grip) return false;
    if (chosen.length > 1) {
      this.#askWhichRun(chosen);
      return false;
    }
    const move = chosen[0] ?? first;
    return this.#act(
      (table) => (move ? { moves: [move] } : tapIntent(table, grip, everyPlace, this.suggested)),
      grip,
    );
  }

  /** Only a choice of a place leads here, and the runs to one place differ in length. */
  async #askWhichRun(/** @type {Move[]} */ moves) {
    const screen = this.#screen;
    const table = screen.session?.table;
    const dialog = await import("./run-dialog.js").catch(() => null);
    if (!dialog) return screen.showMessage(gettext("That could not be loaded. Check your connection."));
    const move = table && (await dialog.askWhichRun(table, moves));
    if (move && JSON.stringify(screen.session?.table) === JSON.stringify(table)) screen.session?.play([move]);
  }

  /** @type {(intentOn: (table: Table) => Intent, grip: Grip) => boolean} */
  #act(intentOn, grip) {
    const { session, board } = this.#screen;
    if (!session) return false;
    const { moves, reason, ask } = intentOn(session.table);
    if (moves.length === 1 && !ask) return session.play(moves) && moves[0] !== TURN;
    if (moves.length) this.#offer(session.table, moves);
    if (reason) {
      this.#screen.showMessage(reasonText(reason, session.table, grip.pile));
      for (const view of board.viewsIn(grip.pile).slice(grip.index)) if (!view.held) shake(view.element);
      this.onRefusal(intentOn);
    }
    return false;
  }

  /** @type {(table: Table, moves: Move[]) => void} */
  #offer(table, moves) {
    this.#choice = moves;
    const [source, lifted] = [sourceOf(moves[0]), moves.map((move) => movingCards(table, move))];
    const cards = lifted.reduce((most, each) => (each.length > most.length ? each : most));
    this.#screen.board.mark("chosen", [source], { [source]: cards.length });
    this.#screen.board.mark("target", this.placesOnOffer);
    const text =
      table.rules.runs && lifted.some(([card]) => card !== cards[0])
        ? gettext("Choose a place for cards from %(pile)s: %(places)s.")
        : gettext("Choose a place for the %(card)s: %(places)s.");
    const places = this.placesOnOffer.map(pileName).join(", ");
    this.#screen.showMessage(
      interpolate(text, { card: cardName(cards[0]), pile: pileName(source), places }),
      true,
    );
  }
}

/** A tap on any foundation chooses the right one. */
const placeOf = (/** @type {string} */ pile) => (pile[0] === "f" ? "f" : pile);

function shake(/** @type {HTMLElement} */ element) {
  if (animationScale()) element.animate({ translate: ["0", "-5px", "4px", "-2px", "0"] }, 260);
}
