/** The player's own midnight, when the next daily deal appears. */

import { el } from "../ui/dom.js";
import { formatClock, today } from "../ui/format.js";

/**
 * One long timer would miss midnight on a phone that slept, or that changed its time zone.
 * @param {() => void} tick
 * @param {AbortSignal} [signal]
 */
function eachSecond(tick, signal) {
  if (signal?.aborted) return;
  const timer = setInterval(tick, 1000);
  signal?.addEventListener("abort", () => clearInterval(timer));
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onNewDay(listener, signal) {
  let day = today();
  eachSecond(() => {
    if (day === today()) return;
    day = today();
    listener();
  }, signal);
}

/** By the calendar and not by adding hours, since the day of a clock change has 23 or 25. */
function secondsToMidnight() {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 1000);
}

/** @param {AbortSignal} signal stops it */
export function midnightCountdown(signal) {
  const timer = el("span", { role: "timer" });
  const tick = () => timer.replaceChildren(formatClock(secondsToMidnight()));
  tick();
  eachSecond(tick, signal);
  return timer;
}
