/** What the server put in the page, so that a screen can start without asking. */

/**
 * @typedef {object} Preferences
 * @property {"auto" | "light" | "dark"} theme
 * @property {"green" | "blue" | "red" | "slate" | "plum"} table
 * @property {boolean} four_colour
 * @property {boolean} left_handed
 * @property {boolean} hide_clock
 * @property {boolean} sound
 * @property {boolean} auto_play
 * @property {"slow" | "normal" | "fast" | "off"} speed
 * @property {string[]} taught The first-game prompts already shown.
 */

/**
 * @typedef {object} Catalog
 * @property {Record<string, string | string[]>} messages
 * @property {number[]} plurals Which plural form each count from 0 to 199 takes; empty for English.
 */

/** @typedef {import("../../../types/api").components["schemas"]["DeviceList"]["cookie"]} CookieState */

/**
 * Each page may add fields of its own, such as a table's `game`.
 * @type {{known: boolean, cookie: CookieState, now: string, preferences: Preferences, catalog: Catalog} & Record<string, any>}
 */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "{}");

/** The service worker marks a page that it kept. Such a page speaks of whichever game was open at the time. */
export const isKeptPage = document.documentElement.hasAttribute("data-kept");

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));

/** The server made this page just now. On a kept page, or one that Back brought, `boot` may be out of date. */
export const isFreshPage = !isKeptPage && arrival?.type !== "back_forward";
