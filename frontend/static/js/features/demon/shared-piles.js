// The shared piles, grouped by suit. A pile keeps its place for the whole round.

import { cardName, pileName } from "../../board/labels.js";
import { smallCard } from "../../board/small-card.js";
import { SUITS } from "../../game/rules.js";
import { cardSprite, el, sprite } from "../../lib/dom.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { fitTiles } from "./layout.js";

/** @import {Card} from "../../game/rules.js" */
/** @import {Round} from "./rules.js" */
/** @typedef {{place: HTMLElement, card: Card, seat: number}} Top A place's top card, or "" if it has no pile. */

export class SharedPiles {
  /** @type {Top[][]} For each suit. */
  #tops;
  #groups;
  #colours;
  #watcher = new ResizeObserver(() => this.#fit());

  /**
   * @param {HTMLElement[]} groups an element for each suit, which something else sizes
   * @param {string[]} colours the class of each seat
   */
  constructor(groups, colours) {
    this.#groups = groups;
    this.#colours = colours;
    this.#tops = SUITS.map((suit, n) => {
      const places = colours.map(() =>
        el("span", { class: "shared-place" }, sprite(`cards.svg#suit-${suit}`, "suit")),
      );
      groups[n].classList.add("shared-suit");
      groups[n].append(...places);
      return places.map((place) => ({ place, card: "", seat: -1 }));
    });
    this.#watcher.observe(groups[0]);
  }

  /** @type {(round: Round) => Top[]} The places whose top card is not the one that is drawn. */
  changesIn({ foundations, owners }) {
    return SUITS.flatMap((suit, n) => {
      const piles = foundations.flatMap((card, pile) =>
        card[1] === suit ? { card, seat: owners[pile] } : [],
      );
      return this.#tops[n].flatMap(({ place, card, seat }, slot) => {
        const top = piles[slot] ?? { card: "", seat: -1 };
        return top.card === card && top.seat === seat ? [] : { place, ...top };
      });
    });
  }

  /** @type {(top: Top, after?: number) => void} The old card stays in view for `after` ms, until the new one lands. */
  put({ place, card, seat }, after = 0) {
    Object.assign(this.#tops.flat().find((top) => top.place === place) ?? {}, { card, seat });
    const covered = [...place.querySelectorAll(".shared-card")];
    const uncover = () => {
      for (const old of covered) old.remove();
    };
    for (const old of covered) old.removeAttribute("data-card");
    if (!card) return uncover();
    const kind = `shared-card ${this.#colours[seat]} ${card[0] === "K" ? "full" : ""}`;
    const face = el("span", { class: kind, "data-card": card }, cardSprite(card, "face"), smallCard(card));
    place.append(face);
    if (!after) return uncover();
    face.style.setProperty("--lands", `${after}ms`);
    face.classList.add("landing");
    face.animate({ opacity: [0, 0] }, after).onfinish = uncover;
  }

  label() {
    for (const [n, suit] of SUITS.entries()) {
      const cards = this.#tops[n].flatMap(({ card }) => (card && card[0] !== "K" ? cardName(card) : []));
      const text = cards.length ? gettext("%(pile)s: %(cards)s") : gettext("%(pile)s, empty");
      const label = interpolate(text, { pile: pileName(`f${suit}`), cards: cards.join(", ") });
      if (this.#groups[n].getAttribute("aria-label") !== label)
        this.#groups[n].setAttribute("aria-label", label);
    }
  }

  destroy() {
    this.#watcher.disconnect();
  }

  #fit() {
    const { clientWidth: width, clientHeight: height } = this.#groups[0];
    const { look, mark, boxes } = fitTiles({ width, height }, this.#colours.length);
    for (const [n, group] of this.#groups.entries()) {
      group.dataset.look = look;
      group.style.setProperty("--mark", `${mark}px`);
      for (const [slot, box] of boxes.entries()) {
        const sides = { left: box.x, top: box.y, width: box.width, height: box.height };
        for (const [side, px] of Object.entries(sides))
          this.#tops[n][slot].place.style.setProperty(side, `${px}px`);
      }
    }
  }
}
