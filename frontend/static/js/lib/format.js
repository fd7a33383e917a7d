/** Dates and numbers, the way the player's own browser writes them, unless they chose another language. */

import { boot } from "./boot.js";
import { interpolate, ngettext } from "./i18n.js";

/** The server's dates use this calendar, so every date is shown in it, whichever one the locale prefers. */
const CALENDAR = "gregory";

const { language } = boot.preferences;
/** The browser's own region is kept if it speaks the chosen language. */
export const LOCALE =
  language === "auto" || navigator.language.startsWith(language.slice(0, 2)) ? undefined : language;

/**
 * @param {string} moment An ISO date and time.
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function formatMoment(moment, style = { dateStyle: "medium", timeStyle: "short" }) {
  return new Date(moment).toLocaleString(LOCALE, { ...style, calendar: CALENDAR });
}

/**
 * A calendar day is the same in every time zone.
 * @param {string} day Such as `2027-01-05`.
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function formatDay(day, style = { dateStyle: "medium" }) {
  return new Date(`${day}T00:00Z`).toLocaleDateString(LOCALE, {
    ...style,
    timeZone: "UTC",
    calendar: CALENDAR,
  });
}

export const formatMonth = (/** @type {string} */ month) =>
  formatDay(`${month}-01`, { month: "long", year: "numeric" });

/** @param {number} seconds Shown as `4:07` or `1:04:07`. */
export function formatClock(seconds) {
  const whole = Math.max(0, Math.floor(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

/** @param {number} share From 0 to 1. */
export function formatPercent(share) {
  return share.toLocaleString(LOCALE, { style: "percent" });
}

/** @param {number} count */
export function formatMoves(count) {
  return interpolate(ngettext("%(count)s move", "%(count)s moves", count), { count });
}

/**
 * Isolates a nickname inside a sentence, so that right-to-left text cannot reorder the words around it.
 * @param {string} name
 */
export function isolated(name) {
  return `\u2068${name}\u2069`;
}
