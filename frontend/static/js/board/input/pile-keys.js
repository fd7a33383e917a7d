// Moving cards by keyboard: arrows and Enter on the piles, and a key for each pile.

import { shortcutOf } from "../../lib/shortcut-key.js";
import { PILES } from "../layout.js";
import { waitWhileHeld } from "./stock-hold.js";

const LETTERS_OFF = "canfield:letter-keys-off";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Single keys can be switched off, since speech input types letters by accident. The choice is this device's. */
export const letterKeys = {
  get on() {
    try {
      return !localStorage.getItem(LETTERS_OFF);
    } catch {
      return true;
    }
  },
  set on(wanted) {
    localStorage.setItem(LETTERS_OFF, wanted ? "" : "yes");
  },
};

/**
 * The keys work while the board is in the page.
 * @param {import("./move-input.js").MoveInput} input
 * @param {Record<string, () => unknown>} tools what other keys do; Ctrl+Z and Ctrl+Y do the same as `u` and `y`
 * @param {HTMLElement} [panel] it keeps the focus when a move opens it
 */
export function connectPileKeys(input, tools, panel) {
  const { board } = input;
  /** @type {string | undefined} Where the focus returns once a place is chosen. */
  let chosenFrom;
  let lastPile = "stock";
  let actedAt = 0;

  /** Plays from a pile. With several places on offer, the focus goes to the first of them. */
  function press(/** @type {string} */ pile) {
    if (!input.ready()) return;
    const wasChoosing = input.placesOnOffer.length > 0;
    const moved = input.tap({ pile, index: board.viewsIn(pile).length - 1 }, true);
    // The move opened the panel, which keeps the focus.
    if (document.activeElement === panel) return;
    const [place] = input.placesOnOffer;
    if (place) chosenFrom = pile;
    board.piles[place ?? (moved && wasChoosing && chosenFrom ? chosenFrom : pile)].focus();
  }

  /** @type {(from: string, direction: number[]) => void} While choosing, only the places on offer are visited. */
  function step(from, [dx, dy]) {
    const places = input.placesOnOffer;
    if (places.length) {
      board.piles[places.at((places.indexOf(from) + dx + dy) % places.length) ?? from].focus();
      return;
    }
    const { piles, width } = board.layout;
    const costs = PILES.map((pile) => {
      const [x, y] = [piles[pile].x - piles[from].x, piles[pile].y - piles[from].y];
      const ahead = x * dx + y * dy;
      return ahead > width / 2 ? ahead + 4 * Math.abs(x * dy + y * dx) : Infinity;
    });
    const least = Math.min(...costs);
    if (least < Infinity) board.piles[PILES[costs.indexOf(least)]].focus();
  }

  /** @type {Record<string, () => unknown>} */
  const shortcuts = {
    s: () => press("stock"),
    w: () => press("waste"),
    r: () => press("reserve"),
    ...Object.fromEntries([..."1234"].map((column) => [column, () => press(column)])),
    f() {
      const home = input.placesOnOffer.find((pile) => pile[0] === "f");
      if (home) press(home);
    },
    ...tools,
  };

  /** @type {(event: KeyboardEvent) => (() => unknown) | undefined} */
  function actionFor(event) {
    const { key, target, ctrlKey, metaKey, altKey, shiftKey } = event;
    const letter = shortcutOf(event);
    const pile = /** @type {HTMLElement} */ (target).dataset?.pile;
    const direction = ARROWS[/** @type {"ArrowUp"} */ (key)];
    if (altKey) return undefined;
    if (ctrlKey || metaKey) return { z: shiftKey ? tools.y : tools.u, y: tools.y }[letter];
    if (key === "Escape" && input.placesOnOffer.length) {
      return () => {
        input.cancelChoice();
        if (chosenFrom) board.piles[chosenFrom].focus();
      };
    }
    if (pile && (key === "Enter" || key === " ")) return () => press(pile);
    if (direction && pile) return () => step(pile, direction);
    // Arrows also work from a button, where a dialog leaves the focus. In the panel they scroll instead.
    if (direction && !panel?.contains(/** @type {Node} */ (target)))
      return () => board.piles[lastPile].focus();
    return letterKeys.on ? shortcuts[letter] : undefined;
  }

  /** @type {(event: KeyboardEvent) => boolean} A key held a moment too long must not play the card beneath too. */
  function mayRepeat(event) {
    const letter = shortcutOf(event);
    if (letter === "s" || (event.target === board.piles.stock && ["Enter", " "].includes(event.key)))
      return event.timeStamp - actedAt >= waitWhileHeld(input);
    return event.key in ARROWS || /^[uyz]$/.test(letter);
  }

  board.root.addEventListener("focusin", ({ target }) => {
    lastPile = /** @type {HTMLElement} */ (target).dataset.pile ?? lastPile;
  });

  addEventListener("keydown", (event) => {
    const typing = /** @type {HTMLElement} */ (event.target).matches?.("input, textarea, select");
    const action =
      board.root.isConnected && !typing && !document.querySelector("dialog[open]") && actionFor(event);
    if (!action) return;
    event.preventDefault();
    if (event.repeat && !mayRepeat(event)) return;
    actedAt = event.timeStamp;
    action();
  });
}
