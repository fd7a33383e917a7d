// The win animation: all 52 cards fly out into a turning ring, and then return.

import { SUITS } from "../game/rules.js";
import { el, sprite } from "../lib/dom.js";

/** @import {Board} from "./board.js" */

const SHOW_MS = 6000;
const FLIGHT_MS = 700;
const STAGGER_MS = 14;

/**
 * @param {Board} board with every card home
 * @param {boolean} grand turns twice, with more confetti
 * @returns {() => void} stops the animation early
 */
export function celebrate(board, grand) {
  const { root, layout } = board;
  const [width, height] = [root.clientWidth, root.clientHeight];
  // In portrait, the panel covers the lower part of the board.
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
    const inRing = `translate(${x}px, ${y}px) rotate(${(n / 52) * 360}deg) translateY(${-radius}px) scale(${scale})`;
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
      out: () => fly([home(0), inRing], 250 + (51 - n) * STAGGER_MS),
      back: () => fly([inRing, home(360)], n * STAGGER_MS),
    };
  });

  // Turning the whole board moves one layer, where turning the cards would move 52.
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
  const confetti = el("div", { class: "confetti" });
  root.after(confetti);
  for (let n = 0; n < (grand ? 44 : 16); n++) dropConfetti(confetti, width, height, laps);
  root.parentElement?.classList.add("celebrating");

  function stop() {
    if (!confetti.isConnected) return;
    for (const animation of animations) animation.cancel();
    for (const view of views) {
      view.element.style.zIndex = String((view.spot?.index ?? 0) + 1);
      view.settle();
    }
    confetti.remove();
    root.parentElement?.classList.remove("celebrating");
    board.onResize.delete(stop);
  }
  board.onResize.add(stop);
  return stop;
}

/** @type {(confetti: HTMLElement, width: number, height: number, laps: number) => void} Drops one suit symbol. */
export function dropConfetti(confetti, width, height, laps) {
  const pip = el("span", null, sprite(`cards.svg#suit-${SUITS[confetti.childElementCount % 4]}`, ""));
  const [x, drift, size] = [Math.random() * width, (Math.random() - 0.5) * 120, 0.6 + Math.random() * 0.8];
  confetti.append(pip);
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
