// The win: all 52 cards spiral out into a turning wreath, then file home again.

import { SUITS } from "../game/rules.js";
import { el, sprite } from "../lib/dom.js";

/** @import {Board} from "./board.js" */

const SHOW_MS = 6000;
const FLIGHT_MS = 700;
const STAGGER_MS = 14;

/**
 * @param {Board} board with every card home
 * @param {boolean} grand for the last level: twice round, under a shower of gold
 * @returns {() => void} ends the show early
 */
export function celebrate(board, grand) {
  const { root, layout } = board;
  const [width, height] = [root.clientWidth, root.clientHeight];
  // Upright, the panel takes the lower part of the board.
  const room = Math.min(width, height > width ? height * 0.52 : height);
  const centre = { x: width / 2, y: room / 2 + (height > width ? 6 : 0) };
  const scale = Math.min(1, (room * 0.21) / layout.height);
  const radius = room * 0.48 - (layout.height * scale) / 2;
  const laps = grand ? 2 : 1;

  const duration = SHOW_MS * laps;
  const views = [..."SHCD"].flatMap((suit) => board.viewsIn(`f${suit}`));

  const flights = views.map((view, n) => {
    const corner = layout.piles[view.spot?.pile ?? "fS"];
    const [x, y] = [centre.x - layout.width / 2 - corner.x, centre.y - layout.height / 2 - corner.y];
    const seat = `translate(${x}px, ${y}px) rotate(${(n / 52) * 360}deg) translateY(${-radius}px) scale(${scale})`;
    const home = (/** @type {number} */ turn) => `translate(0, 0) rotate(${turn}deg) translateY(0) scale(1)`;
    view.reveal();
    view.element.style.zIndex = String(n + 1);
    /** @type {(transform: string[], delay: number) => Animation} */
    const fly = (transform, delay) =>
      view.element.animate(
        { transform },
        { delay, duration: FLIGHT_MS, easing: "ease-in-out", fill: "forwards" },
      );
    return {
      out: () => fly([home(0), seat], 250 + (51 - n) * STAGGER_MS),
      back: () => fly([seat, home(360)], n * STAGGER_MS),
    };
  });

  // Once the cards are seated the whole board turns: one layer to move, where the cards would be 52.
  root.style.transformOrigin = `${centre.x}px ${centre.y}px`;
  const spin = root.animate(
    { rotate: ["0deg", `${360 * laps}deg`] },
    { duration, delay: 600, easing: "ease-in-out" },
  );
  const animations = [spin, ...flights.map(({ out }) => out())];
  spin.onfinish = () => {
    animations.push(...flights.map(({ back }) => back()));
    animations[animations.length - 1].onfinish = stop;
  };
  const shower = el("div", { class: "shower" });
  root.after(shower);
  for (let n = 0; n < (grand ? 44 : 16); n++) fall(shower, width, height, laps);
  root.parentElement?.classList.add("celebrating");

  function stop() {
    if (!shower.isConnected) return;
    for (const animation of animations) animation.cancel();
    for (const view of views) {
      view.element.style.zIndex = String((view.spot?.index ?? 0) + 1);
      view.settle();
    }
    shower.remove();
    root.parentElement?.classList.remove("celebrating");
    board.onResize.delete(stop);
  }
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
