// A player's moves that the server has not confirmed, laid over its latest snapshot. It makes no requests.
//
// A snapshot alone says which moves have arrived, so it does not matter whether it came as an answer or a push, nor
// whether an answer was lost. The seat's version keeps the server from applying a move twice.

import { isKnown, movingCards, TURN } from "../../game/rules.js";
import { arrivals, fitsHome, legalMoves, play, playOwn } from "./rules.js";

/** @import {Card, Move, Table} from "../../game/rules.js" */
/** @import {Round, SeatTable} from "./rules.js" */
/** @typedef {{number: number, over: boolean, version: number, round: Round}} Snapshot `version` is this seat's. */
/** @typedef {{move: Move, cards: string}} Step A move, and the cards that the player saw it take. */
/** @typedef {{card: Card, seat: number}} Loss A card that was too late, and the seat that beat it. */
/** @typedef {{round: number, version: number, moves: Move[]}} Request */
/** @typedef {{confirmed: Snapshot, steps: Step[]}} Saved */

/** @type {(table: Table, move: Move) => Step} A turn takes the stock's next card, or none when it turns the waste over. */
export const stepOf = (table, move) => ({
  move,
  cards: move === TURN ? (table.talon[table.turned] ?? "") : movingCards(table, move).join(" "),
});

export class OwnMoves {
  /** @type {Round} What the player sees: the snapshot, and then their own moves. */
  shown;
  #seat;
  #confirmed;
  /** @type {Step[]} */
  #steps = [];

  /**
   * @param {number} seat
   * @param {Saved} saved a first snapshot with no steps, or what `saved` gave before a reload
   */
  constructor(seat, { confirmed, steps }) {
    this.#seat = seat;
    this.#confirmed = confirmed;
    this.shown = confirmed.round;
    this.#replay(steps);
  }

  /** @returns {Saved | null} null if the server has every move */
  get saved() {
    return this.#steps.length ? { confirmed: this.#confirmed, steps: this.#steps } : null;
  }

  /** @returns {Request | null} the body to post next */
  get request() {
    const { number, version } = this.#confirmed;
    return this.#steps.length ? { round: number, version, moves: this.#steps.map(({ move }) => move) } : null;
  }

  /** Plays the step if a legal move still takes the same cards to the same place, and returns whether one did. */
  play(/** @type {Step} */ { move: meant, cards }) {
    const table = this.shown.tables[this.#seat];
    const move = legalMoves(this.shown, this.#seat).find(
      (each) => each[1] === meant[1] && stepOf(table, each).cards === cards,
    );
    if (!move || this.#confirmed.over) return false;
    this.#steps.push({ move, cards });
    this.shown = play(this.shown, this.#seat, move);
    return true;
  }

  /**
   * @param {Snapshot} snapshot no older than the last one
   * @returns {{late: Loss[], undone: boolean}} `undone` means that moves which the player saw made are taken back
   */
  receive(snapshot) {
    const before = this.#confirmed;
    const goesOn = snapshot.number === before.number && !snapshot.over;
    const arrived = snapshot.version - before.version;
    const ours = goesOn && this.#leadTo(arrived, snapshot.round.tables[this.#seat]);
    const overtaken = goesOn && !ours && this.#steps.length > 0;
    this.#confirmed = snapshot;
    const dropped = this.#replay(ours ? this.#steps.slice(arrived) : []);
    const beaten = dropped.filter(
      ({ move, cards }) => move[1] === "f" && !fitsHome(this.shown.foundations, cards),
    );
    const rivals = beaten.length ? arrivals(before.round, snapshot.round) : [];
    return {
      late: beaten.flatMap(
        ({ cards }) => rivals.find(({ card, seat }) => card === cards && seat !== this.#seat) ?? [],
      ),
      undone: overtaken || dropped.length > 0,
    };
  }

  /** Gives up every unconfirmed move. */
  clear() {
    this.#replay([]);
  }

  /** @type {(count: number, table: SeatTable) => boolean} If our first moves do not lead there, another device has moved. */
  #leadTo(count, table) {
    if (count < 0 || count > this.#steps.length) return false;
    const moves = this.#steps.slice(0, count).map(({ move }) => move);
    const expected = moves.reduce(playOwn, this.#confirmed.round.tables[this.#seat]);
    const outline = (/** @type {Table} */ { talon, turned, reserve, columns }) =>
      String([talon, turned, reserve.length, columns.map((column) => column.length)]);
    const cards = table.columns.flat();
    return (
      outline(expected) === outline(table) &&
      expected.columns.flat().every((card, place) => !isKnown(card) || card === cards[place])
    );
  }

  /** @type {(steps: Step[]) => Step[]} Returns the steps that no longer fit. */
  #replay(steps) {
    [this.shown, this.#steps] = [this.#confirmed.round, []];
    return steps.filter((step) => !this.play(step));
  }
}
