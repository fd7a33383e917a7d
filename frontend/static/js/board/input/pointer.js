// Turns pointer events into taps and drags. It finds cards by geometry, so a moving card never blocks a tap.

import { dropIntent } from "../../game/intent.js";
import { COLUMNS, movingCards, targetOf } from "../../game/rules.js";
import { overlap, PILES } from "../layout.js";

/** @import {Grip} from "../../game/intent.js" */
/** @import {Board} from "../board.js" */
/** @import {Point} from "../card.js" */
/**
 * @typedef {object} PointerHandlers
 * @property {() => boolean} ready whether the player may move at all
 * @property {(grip: Grip | null, everyPlace?: boolean) => boolean} tap returns whether a card moved
 * @property {(grip: Grip, target: string) => void} drop
 * @property {(event: PointerEvent) => void} pressStock follows the tap that this press made
 * @property {() => void} lift a drag has begun
 */

const RIGHT_BUTTON = 2;
const DRIFT_PX = 12;
const SAME_CARD_MS = 350;
const LONG_PRESS_MS = 500;
const NO_TAP = { x: 0, y: 0, at: -Infinity };

/** @type {(board: Board, handlers: PointerHandlers) => {cancel: () => void}} */
export function listenToPointer(board, handlers) {
  const { root } = board;
  /** @type {{id: number, grip: Grip | null, start: Point, corner: DOMRect, at: number, dragging: boolean} | null} */
  let press = null;
  let lastTap = NO_TAP;
  let lastPress = -Infinity;
  let over = "";

  /** @type {(event: PointerEvent, corner: DOMRect) => Point} */
  const pointOf = (event, corner) => ({ x: event.clientX - corner.left, y: event.clientY - corner.top });

  root.addEventListener("pointerdown", (event) => {
    lastPress = event.timeStamp;
    if (event.button === RIGHT_BUTTON && !press && handlers.ready())
      handlers.tap({ pile: "stock", index: 0 });
    if (event.button !== 0 || !handlers.ready()) return;
    const corner = root.getBoundingClientRect();
    const start = pointOf(event, corner);
    const grip = gripAt(board, start);
    // The stock turns on touch, so quick taps with two fingers all count.
    if (grip?.pile === "stock") {
      lastTap = NO_TAP;
      if (press?.dragging) return;
      handlers.tap(grip);
      handlers.pressStock(event);
      return;
    }
    if (press && !event.isPrimary) return;
    cancel();
    press = { id: event.pointerId, grip, start, corner, at: event.timeStamp, dragging: false };
    if (event.isTrusted) root.setPointerCapture(event.pointerId);
  });

  root.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId || !press.grip || !board.table) return;
    const { grip, start, corner } = press;
    const point = pointOf(event, corner);
    const [dx, dy] = [point.x - start.x, point.y - start.y];
    const views = board.viewsIn(grip.pile).slice(grip.index);
    if (!press.dragging) {
      if (Math.hypot(dx, dy) <= DRIFT_PX || !views[0]?.spot?.up) return;
      if (grip.pile === "reserve" && views.length > 1) return;
      press.dragging = true;
      handlers.lift();
      board.mark("target", legalTargets(board, grip));
    }
    for (const view of views) view.hold(dx, dy);
    const target = targetUnder(board, grip, point) ?? "";
    if (target === over) return;
    over = target;
    board.mark("over", legalTargets(board, grip).includes(target) ? [target] : []);
  });

  root.addEventListener("pointerup", (event) => {
    lastPress = event.timeStamp;
    if (press?.id !== event.pointerId) return;
    const { grip, start, corner, at, dragging } = press;
    const point = pointOf(event, corner);
    const slipped = distance(point, start) < board.layout.width / 4 && event.timeStamp - at < LONG_PRESS_MS;
    const target = dragging && grip && !slipped && targetUnder(board, grip, point);
    press = null;
    // The second half of a double tap would play the card that the first half uncovered.
    const isSecondTap = at - lastTap.at < SAME_CARD_MS && distance(start, lastTap) < 24;
    lastTap = NO_TAP;
    if (target && grip) handlers.drop(grip, target);
    else if (
      (!dragging || slipped) &&
      !isSecondTap &&
      handlers.tap(grip, event.timeStamp - at > LONG_PRESS_MS)
    ) {
      lastTap = { ...start, at: event.timeStamp };
    }
    if (dragging) putBack();
  });

  // A click with no press before it comes from a screen reader, a switch or voice control.
  root.addEventListener("click", (event) => {
    const pile = /** @type {HTMLElement} */ (event.target).closest("[data-pile]")?.getAttribute("data-pile");
    const pressed = event.detail > 0 && event.timeStamp - lastPress < 1000;
    if (pile && !pressed && handlers.ready())
      handlers.tap({ pile, index: board.viewsIn(pile).length - 1 }, true);
  });

  function putBack() {
    over = "";
    if (board.table) board.show(board.table);
    board.mark("over", []);
    if (!root.querySelector(".chosen")) board.mark("target", []);
  }

  function cancel() {
    const dragging = press?.dragging;
    press = null;
    if (dragging) putBack();
  }

  root.addEventListener("pointercancel", (event) => press?.id === event.pointerId && cancel());
  for (const type of ["contextmenu", "dragstart", "selectstart"]) {
    root.addEventListener(type, (event) => event.preventDefault());
  }
  // Chrome would take a quick drag for a fling, and swallow the next tap on a button as stopping it.
  root.addEventListener("touchmove", (event) => press?.dragging && event.preventDefault(), {
    passive: false,
  });
  // The mouse events that follow a touch delay its move. They are needed only to take the focus, or to hide its ring.
  root.addEventListener("touchend", (event) => {
    if (event.cancelable && root.querySelector(":focus:not(:focus-visible)")) event.preventDefault();
  });
  addEventListener("blur", cancel);
  board.onResize.add(cancel);
  for (const pile of Object.values(board.piles)) {
    pile.setAttribute("role", "button");
    pile.tabIndex = 0;
  }
  return { cancel };
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(board: Board, point: Point) => string | undefined} A near miss counts. */
function pileAt({ layout }, { x, y }) {
  const miss = (/** @type {string} */ pile) => {
    const box = layout.piles[pile];
    return Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height);
  };
  return PILES.filter((pile) => miss(pile) < layout.width / 10).sort((a, b) => miss(a) - miss(b))[0];
}

/** @type {(board: Board, point: Point) => Grip | null} */
function gripAt(board, point) {
  const pile = pileAt(board, point);
  if (!pile) return null;
  if (pile === "reserve" && board.layout.reserveFan) return { pile, index: reserveCardAt(board, point) };
  const tops = board.viewsIn(pile).map((view) => view.spot?.y ?? 0);
  if (!COLUMNS.includes(pile)) return { pile, index: tops.length - 1 };
  if (point.y > (tops.at(-1) ?? board.layout.piles[pile].y) + board.layout.height * 1.15) return null;
  return { pile, index: Math.max(0, tops.filter((top) => top <= point.y).length - 1) };
}

/** @type {(board: Board, point: Point) => number} In an open reserve. A miss counts as its top card. */
function reserveCardAt(board, { x, y }) {
  const { width, height } = board.layout;
  const hits = board
    .viewsIn("reserve")
    .map(({ spot }) =>
      Boolean(spot && x >= spot.x && x <= spot.x + width && y >= spot.y && y <= spot.y + height),
    );
  return hits.includes(true) ? hits.lastIndexOf(true) : hits.length - 1;
}

/** @type {(board: Board, grip: Grip) => string[]} The piles on which the held cards may land. */
function legalTargets({ table }, grip) {
  if (!table) return [];
  const moves = [...COLUMNS, "f"].flatMap((target) => dropIntent(table, grip, target).moves);
  return moves.filter((move) => movingCards(table, move).length).map((move) => targetOf(table, move));
}

/** @type {(board: Board, grip: Grip, finger: Point) => string | undefined} A legal target is easier to hit. */
function targetUnder(board, grip, finger) {
  const { width, height, piles } = board.layout;
  const { x, y } = board.viewsIn(grip.pile)[grip.index].point;
  const covered = (/** @type {string} */ pile) => overlap({ x, y, width, height }, piles[pile]);
  const fitting = legalTargets(board, grip);
  const pointed = pileAt(board, finger);
  // A drop on any foundation goes to the card's own suit.
  const aimed = fitting.find((pile) => pile[0] === pointed?.[0]);
  const [touched] = fitting
    .filter((pile) => covered(pile) > width * height * (pointed === grip.pile ? 0.5 : 0.3))
    .sort((a, b) => covered(b) - covered(a));
  return aimed ?? touched ?? pointed;
}
