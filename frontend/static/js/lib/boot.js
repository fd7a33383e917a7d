/** The data that the server embeds in each page, so that a screen can start without a request. */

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
 * @type {{known: boolean, cookie: CookieState, now: string, preferences: Preferences, catalog: Catalog, limits: Record<string, number>} & Record<string, any>}
 */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "{}");

/** True if the service worker served this page from its cache. Its `boot.game` may then be an old one. */
export const isCachedPage = document.documentElement.hasAttribute("data-cached");

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));

/** True if the server made this page just now. After Back, or on a cached page, `boot` may be out of date. */
export const isFreshPage = !isCachedPage && arrival?.type !== "back_forward";
