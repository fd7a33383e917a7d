/** The player's own midnight, when the next daily deal appears. */

import { now, today } from "../../lib/device-clock.js";
import { el } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";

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

/** This uses the calendar and does not add hours, because the day of a clock change has 23 or 25. */
function secondsToMidnight() {
  const moment = now();
  const midnight = new Date(moment.getFullYear(), moment.getMonth(), moment.getDate() + 1);
  return Math.ceil((midnight.getTime() - moment.getTime()) / 1000);
}

/** @param {AbortSignal} signal stops it */
export function midnightCountdown(signal) {
  const timer = el("span", { role: "timer" });
  const tick = () => timer.replaceChildren(formatClock(secondsToMidnight()));
  tick();
  eachSecond(tick, signal);
  return timer;
}
