// Taps and keys in the stock view: the first turns the stock to a card, and the second plays it.

import { whyNotReached } from "../stock-text.js";

/** @import {Cell, StockView} from "../stock-view.js" */

/**
 * @param {StockView} view
 * @param {import("./move-input.js").MoveInput} input
 * @param {(count: number) => unknown} turn turns the stock this many times
 */
export function connectStockView(view, input, turn) {
  const { board } = input;
  const indexOf = (/** @type {Event} */ { target }) =>
    view.cells.findIndex(({ element }) => element.contains(/** @type {Node} */ (target)));

  /** @type {(cell: Cell, byKey: boolean) => unknown} As on the piles, a key offers every place for a card. */
  function press({ face, turns, isTop }, byKey) {
    if (!input.ready() || !board.table) return;
    if (!isTop)
      return face && turns !== undefined ? turn(turns) : input.say(whyNotReached(board.table, face));
    input.tap({ pile: "waste", index: board.table.turned - 1 }, byKey);
    if (byKey) board.piles[input.placesOnOffer[0]]?.focus();
  }

  // A click with no `detail` comes from a screen reader, a switch or voice control.
  view.cards.addEventListener("click", (event) => {
    const cell = view.cells[indexOf(event)];
    if (cell) press(cell, !event.detail);
  });

  view.cards.addEventListener("keydown", (event) => {
    const [index, { cells }] = [indexOf(event), view];
    const across = Number(getComputedStyle(view.cards).getPropertyValue("--across"));
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across };
    const step = { ...steps, Home: -index, End: cells.length - 1 - index }[event.key];
    if (event.altKey || (step === undefined && !["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    event.stopPropagation();
    if (step !== undefined) view.setTabStop(cells[index + step] ?? cells[index], true);
    else if (!event.repeat) press(cells[index], true);
  });
}
