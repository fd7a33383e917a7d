// One card on the screen: its picture, its position and its animation.

import { isKnown } from "../game/rules.js";
import { cardSprite } from "../lib/dom.js";

/** @import {Box, Spot} from "./layout.js" */
/** @typedef {{x: number, y: number}} Point */

const FLYING_Z_INDEX = 100;

export class CardView {
  element = document.createElement("span");
  card = "";
  /** @type {Spot | null} */
  spot = null;
  /** @type {Point} The corner of its pile, from which its transform is measured. */
  #origin = { x: 0, y: 0 };
  /** @type {{animation: Animation, flip?: Animation, from: Point} | null} */
  #flight = null;
  /** @type {Point | null} */
  #held = null;
  /** @type {SVGElement | null} */
  #face = null;
  /** @type {SVGElement | null} */
  #back = null;

  constructor() {
    this.element.className = "playing-card buried";
  }

  /** Where the card is drawn right now. It is computed, to avoid forcing a layout. */
  get point() {
    const to = this.spot ?? this.#origin;
    if (this.#held || !this.#flight) return this.#held ?? to;
    const { animation, from } = this.#flight;
    const done = animation.effect?.getComputedTiming().progress ?? 1;
    return { x: from.x + (to.x - from.x) * done, y: from.y + (to.y - from.y) * done };
  }

  get flying() {
    return this.#flight !== null;
  }

  /**
   * Puts the card in its spot at once. `settle` hides a buried card later, when no card is moving.
   * @param {string} card
   * @param {Spot} spot
   * @param {HTMLElement} pile
   * @param {Box} origin
   */
  put(card, spot, pile, origin) {
    const { element } = this;
    this.#land();
    if (card !== this.card) {
      this.#face?.remove();
      this.#face = null;
    }
    [this.card, this.spot, this.#origin, this.#held] = [card, spot, origin, null];
    this.#join(pile, spot.index);
    if (spot.up) element.dataset.card = card;
    else delete element.dataset.card;
    element.classList.toggle("down", !spot.up);
    element.classList.remove("held");
    element.style.transform = this.#translate(spot);
    element.style.zIndex = String(spot.index + 1);
    if (!spot.buried) this.reveal();
  }

  /** Keeps a pile's children in order from bottom to top, moving as few as it can. */
  #join(/** @type {HTMLElement} */ pile, /** @type {number} */ index) {
    const present = pile.querySelectorAll(".playing-card")[index] ?? null;
    if (present !== this.element) pile.insertBefore(this.element, present);
  }

  /** Draws the side that shows. Most cards of a deal are never drawn until they are turned. */
  reveal(up = this.spot?.up) {
    this.element.classList.remove("buried");
    if (!up) this.#back ??= this.element.appendChild(cardSprite("back", "back"));
    else if (isKnown(this.card)) this.#face ??= this.element.appendChild(cardSprite(this.card, "face"));
  }

  settle() {
    if (this.spot?.buried) this.element.classList.add("buried");
  }

  /**
   * Shows the card arriving at the spot where it has already been put.
   * @param {Point} from
   * @param {{duration: number, delay: number, flips: boolean, onLand: () => void}} how
   */
  fly(from, { duration, delay, flips, onLand }) {
    const { spot, element } = this;
    if (!spot) return;
    const halfway = { x: (from.x + spot.x) / 2, y: (from.y + spot.y) / 2 };
    const frames = [`${this.#translate(from)} scale(1)`, `${this.#translate(spot)} scale(1)`];
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration, delay, fill: "backwards", easing: "cubic-bezier(.25,.6,.3,1)" };
    let flip;
    this.reveal();
    if (flips) {
      this.reveal(!spot.up);
      frames.splice(1, 0, `${this.#translate(halfway)} scale(0.02, 1.06)`);
      timing.easing = "cubic-bezier(.35,.3,.4,1)";
      const [start, end] = spot.up ? [1, 0] : [0, 1];
      flip = this.#back?.animate({ opacity: [start, start, end, end], offset: [0, 0.5, 0.5, 1] }, timing);
    }
    const animation = element.animate({ transform: frames }, timing);
    this.#flight = { animation, flip, from };
    if (from.x !== spot.x || from.y !== spot.y) element.style.zIndex = String(FLYING_Z_INDEX + spot.index);
    animation.onfinish = () => {
      this.#flight = null;
      element.style.zIndex = String(spot.index + 1);
      onLand();
    };
  }

  /** Drags the card this far from its spot. */
  hold(/** @type {number} */ dx, /** @type {number} */ dy) {
    if (!this.spot) return;
    if (!this.#held) {
      this.#land();
      this.element.classList.add("held");
      this.element.style.zIndex = String(3 * FLYING_Z_INDEX + this.spot.index);
    }
    this.#held = { x: this.spot.x + dx, y: this.spot.y + dy };
    this.element.style.transform = this.#translate(this.#held);
  }

  get held() {
    return this.#held !== null;
  }

  #land() {
    if (!this.#flight) return;
    this.#flight.animation.onfinish = null;
    this.#flight.animation.cancel();
    this.#flight.flip?.cancel();
    this.#flight = null;
  }

  #translate(/** @type {Point} */ { x, y }) {
    return `translate(${x - this.#origin.x}px, ${y - this.#origin.y}px)`;
  }
}
