// The win: all 52 cards spiral out into a turning wreath, then file home again.

import { SUITS } from "../game/rules.js";
import { el, sprite } from "../ui/dom.js";

/** @import {Board} from "./board.js" */

const SHOW_MS = 7000;

/**
 * @param {Board} board with every card home
 * @param {boolean} grand for the last level: twice round, under a shower of gold
 * @returns {() => void} ends the show early
 */
export function celebrate(board, grand) {
  const { root, layout } = board;
  const [width, height] = [root.clientWidth, root.clientHeight];
  // Upright, the panel takes the lower part of the board.
  const room = Math.min(width, height > width ? height * 0.56 : height);
  const centre = { x: width / 2, y: room / 2 + (height > width ? 6 : 0) };
  const scale = Math.min(1, (room * 0.21) / layout.height);
  const radius = room * 0.48 - (layout.height * scale) / 2;
  const laps = grand ? 2 : 1;

  const views = SUITS.flatMap((_, order) => board.viewsIn(`f${"SHCD"[order]}`));
  const animations = views.map((view, n) => {
    const corner = layout.piles[view.spot?.pile ?? "fS"];
    const [x, y] = [centre.x - layout.width / 2 - corner.x, centre.y - layout.height / 2 - corner.y];
    const seat = (n / 52) * 360;
    const home = (/** @type {number} */ turn) => `translate(0, 0) rotate(${turn}deg) translateY(0) scale(1)`;
    const wreath = (/** @type {number} */ turn) =>
      `translate(${x}px, ${y}px) rotate(${seat + turn}deg) translateY(${-radius}px) scale(${scale})`;
    const [leaves, returns] = [0.02 + (51 - n) * 0.002, 0.78 + n * 0.002];
    const turnAt = (/** @type {number} */ offset) => offset * 300 * laps;
    const rest = Math.ceil((seat + turnAt(returns)) / 360) * 360;
    view.reveal();
    view.element.style.zIndex = String(n + 1);
    return view.element.animate(
      [
        { offset: 0, transform: home(0) },
        { offset: leaves, transform: home(0), easing: "ease-out" },
        { offset: leaves + 0.11, transform: wreath(turnAt(leaves + 0.11)) },
        { offset: returns, transform: wreath(turnAt(returns)), easing: "ease-in-out" },
        { offset: returns + 0.11, transform: home(rest) },
        { offset: 1, transform: home(rest) },
      ],
      { duration: SHOW_MS * laps, delay: 250 },
    );
  });
  const shower = el("div", { class: "shower" });
  root.append(shower);
  for (let n = 0; n < (grand ? 44 : 16); n++) fall(shower, width, height, laps);
  root.classList.add("celebrating");

  let over = false;
  function stop() {
    if (over) return;
    over = true;
    for (const animation of animations) animation.cancel();
    for (const view of views) {
      view.element.style.zIndex = String((view.spot?.index ?? 0) + 1);
      view.settle();
    }
    shower.remove();
    root.classList.remove("celebrating");
    board.onResize.delete(stop);
  }
  animations[0].onfinish = stop;
  board.onResize.add(stop);
  return stop;
}

/** @type {(shower: HTMLElement, width: number, height: number, laps: number) => void} One golden pip. */
function fall(shower, width, height, laps) {
  const pip = el("span", null, sprite(`cards.svg#suit-${SUITS[shower.childElementCount % 4]}`, ""));
  const [x, drift, size] = [Math.random() * width, (Math.random() - 0.5) * 120, 0.6 + Math.random() * 0.8];
  shower.append(pip);
  pip.animate(
    {
      transform: [
        `translate(${x}px, -40px) rotate(0deg) scale(${size})`,
        `translate(${x + drift}px, ${height}px) rotate(${drift * 8}deg) scale(${size})`,
      ],
      opacity: [1, 1, 0],
    },
    { duration: 2400 + Math.random() * 1200, delay: 300 + Math.random() * 3400 * laps, easing: "ease-in" },
  );
}
