// Draws a whole table of Racing Demon, and animates each change. It makes no requests, and takes no input.

import { animationScale } from "../../board/board.js";
import { CARD_HEIGHT } from "../../board/layout.js";
import { RANKS, SUITS } from "../../game/rules.js";
import { cardSprite, el, fill } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { colourOf } from "../races/seats.js";
import { fitOwn, fitWatched } from "./layout.js";
import { judged } from "./rules.js";
import { SeatBoard } from "./seat-board.js";
import { SeatTag } from "./seat-tag.js";
import { SharedPiles } from "./shared-piles.js";

/** @import {Box} from "../../board/layout.js" */
/** @import {Card} from "../../game/rules.js" */
/** @import {Race} from "../races/feed.js" */
/** @import {Round} from "./rules.js" */
/** @import {Top} from "./shared-piles.js" */
/** @typedef {"move" | "deal" | "jump"} Transition */

const OWN_FLIGHT_MS = 190;
const RIVAL_FLIGHT_MS = 320;
const FLYER_PX = 70;

export class TableView {
  /** @type {Round | null} */
  round = null;
  /** @type {SeatBoard | null} The player's cards, for gestures to use. */
  board = null;
  /** @type {() => Card[]} Covered cards that a gesture may still aim at, as if they were on top. */
  stillAimedAt = () => [];
  /** @type {Map<number, {element: HTMLElement, tag: SeatTag, cards: HTMLElement, board?: SeatBoard}>} */
  #others = new Map();
  #watcher = new ResizeObserver(() => this.#fitBoards());
  #root;
  #race;
  #own;
  #shared;

  /**
   * @param {HTMLElement} root the view fills it, so CSS must give it a size
   * @param {Race} race gives the seats' names and colours
   * @param {number | null} [own] the seat that is drawn large. With none, all seats are drawn alike.
   */
  constructor(root, race, own = null) {
    this.#root = root;
    this.#race = race;
    this.#own = own;
    const colours = race.seats.map((seat) => colourOf(race, seat));
    for (const [seat, colour] of colours.entries()) {
      if (seat === own) continue;
      const [tag, cards] = [new SeatTag(), el("div", { class: "seat-cards" })];
      const element = el("div", { class: `demon-seat ${colour}`, "data-seat": seat }, tag.element, cards);
      this.#others.set(seat, { element, tag, cards });
      this.#watcher.observe(cards);
    }
    root.classList.add("demon-view");
    root.classList.toggle("watched", own === null);
    root.classList.toggle("crowded", own !== null && colours.length > 3);
    const seats = [...this.#others.values()].map(({ element }) => element);
    this.#shared = new SharedPiles(
      own === null ? this.#layOutWatched(seats) : this.#layOutOwn(seats),
      colours,
    );
  }

  /**
   * @param {Round} round
   * @param {Transition} [transition] "move" is for a later state of the round that is shown
   * @param {boolean} [keepOwn] leaves the player's cards as they are, because a finger is on them
   */
  show(round, transition = "move", keepOwn = false) {
    const flies = transition === "move" && animationScale() > 0;
    // Every box is measured before anything is drawn.
    const tops = this.#shared.changesIn(round).map((top) => ({ top, flight: flies && this.#flightOf(top) }));
    this.round = round;
    for (const { top, flight } of tops) this.#shared.put(top, flight ? this.#fly(top, flight) : 0);
    if (this.#own !== null && !keepOwn) {
      const table = judged(round.tables[this.#own], () => [
        ...(this.round ?? round).foundations,
        ...this.stillAimedAt(),
      ]);
      this.board?.show(table, transition);
    }
    for (const [seat, { board }] of this.#others) board?.show(round.tables[seat], transition);
    this.#shared.label();
    this.showSeats(this.#race);
  }

  /** Shows new names, and who is offline or has left. */
  showSeats(/** @type {Race} */ race) {
    this.#race = race;
    for (const [seat, { tag }] of this.#others)
      if (this.round) tag.show(race, race.seats[seat], this.round.tables[seat]);
  }

  destroy() {
    this.#watcher.disconnect();
    this.#shared.destroy();
    for (const { board } of [this, ...this.#others.values()]) board?.destroy();
    this.#root.replaceChildren();
  }

  /** @type {(seats: HTMLElement[]) => HTMLElement[]} Returns the element of each suit. */
  #layOutOwn(seats) {
    const cards = el("div", { id: "board", role: "group", "aria-label": gettext("Cards") });
    const board = new SeatBoard(cards, (space, draw, left) => fitOwn(seats.length + 1, space, draw, left));
    board.onDraw = () => this.#shared.label();
    this.board = board;
    fill(
      this.#root,
      el("div", { class: "play-area", "data-seat": this.#own }, cards),
      el("div", { class: "demon-seats", role: "group", "aria-label": gettext("Rivals") }, seats),
    );
    return SUITS.map((suit) => board.piles[`f${suit}`]);
  }

  /** @type {(seats: HTMLElement[]) => HTMLElement[]} */
  #layOutWatched(seats) {
    const groups = SUITS.map((suit) => el("div", { role: "img", "data-pile": `f${suit}` }));
    this.#root.style.setProperty("--seats", String(seats.length));
    const far = Math.ceil(seats.length / 2);
    fill(
      this.#root,
      el("div", { class: "demon-seats" }, seats.slice(0, far)),
      el("div", { class: "shared-row" }, groups),
      el("div", { class: "demon-seats" }, seats.slice(far)),
    );
    return groups;
  }

  /** A seat has a board only while the stylesheet gives it room, so a phone draws no rival's cards. */
  #fitBoards() {
    for (const [seat, other] of this.#others) {
      if (!other.cards.clientWidth) {
        other.board?.destroy();
        other.board = undefined;
      } else if (!other.board) {
        other.board = new SeatBoard(other.cards.appendChild(el("div")), fitWatched);
        for (const suit of SUITS) other.board.piles[`f${suit}`].remove();
        if (this.round) other.board.show(this.round.tables[seat], "jump");
      }
      if (!other.board) other.cards.replaceChildren();
    }
  }

  /** @type {(top: Top) => {from: Box, to: Box, corner: Box} | false} */
  #flightOf({ place, card, seat }) {
    const covered = place.querySelector("[data-card]")?.getAttribute("data-card") ?? card;
    if (!card || RANKS.indexOf(card[0]) < RANKS.indexOf(covered[0])) return false;
    const other = this.#others.get(seat);
    const from =
      (other ? other.board : this.board)?.boxOf(card) ?? other?.tag.element.getBoundingClientRect();
    return from
      ? { from, to: place.getBoundingClientRect(), corner: this.#root.getBoundingClientRect() }
      : false;
  }

  /** @type {(top: Top, flight: {from: Box, to: Box, corner: Box}) => number} Returns how long it takes. */
  #fly({ card, seat }, { from, to, corner }) {
    const own = seat === this.#own;
    const colour = own ? "" : colourOf(this.#race, this.#race.seats[seat]);
    const flyer = el("span", { class: `flyer ${colour}` }, cardSprite(card, "flyer-face"));
    const scaleOf = (/** @type {Box} */ { width, height }) =>
      Math.min(width, height / CARD_HEIGHT) / FLYER_PX;
    /** @type {(share: number, scale: number, turn: number) => string} */
    const at = (share, scale, turn) => {
      const x = (from.x + from.width / 2) * (1 - share) + (to.x + to.width / 2) * share - corner.x;
      const y = (from.y + from.height / 2) * (1 - share) + (to.y + to.height / 2) * share - corner.y;
      return `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;
    };
    const [start, end] = [scaleOf(from), scaleOf(to)];
    // A rival's card swells on its way, to catch the eye.
    const halfway = own
      ? at(0.5, (start + end) / 2, 0)
      : at(0.5, Math.max(start, end, 0.8) * 1.15, from.x < to.x ? -12 : 12);
    const duration = (own ? OWN_FLIGHT_MS : RIVAL_FLIGHT_MS) * animationScale();
    const transform = [at(0, start, 0), halfway, at(1, end, 0)];
    this.#root.append(flyer);
    flyer.animate({ transform }, { duration, easing: "ease-out", fill: "forwards" }).onfinish = () =>
      flyer.remove();
    return duration;
  }
}
