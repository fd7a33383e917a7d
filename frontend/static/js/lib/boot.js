/** The data that the server embeds in each page, so that a screen can start without a request. */

/**
 * @typedef {object} Preferences
 * @property {string} language
 * @property {"auto" | "light" | "dark"} theme
 * @property {"green" | "blue" | "red" | "slate" | "plum"} table
 * @property {"lattice" | "stripes" | "stars" | "plain"} back
 * @property {string} rules
 * @property {boolean} large_print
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

/** @typedef {import("../game/rules.js").Rules & {name: string, title: string, about: string, draws: number[]}} RuleSet */

/**
 * Each page may add fields of its own, such as a table's `game`.
 * @type {{known: boolean, cookie: CookieState, now: string, preferences: Preferences, catalog: Catalog, languages: Record<string, string>, limits: Record<string, number>, rule_sets: Record<string, RuleSet>} & Record<string, any>}
 */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "{}");

export const ruleSet = (name = "classic") => boot.rule_sets[name];

/** The title of a game's rule set, unless that is the usual one. */
export const rulesTitle = (/** @type {{rules: string}} */ { rules }) =>
  ruleSet(rules) === ruleSet() ? "" : ruleSet(rules).title;

/** True if the service worker served this page from its cache. Its `boot.game` may then be an old one. */
export const isCachedPage = document.documentElement.hasAttribute("data-cached");

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));

/** True if the server made this page just now. After Back, or on a cached page, `boot` may be out of date. */
export const isFreshPage = !isCachedPage && arrival?.type !== "back_forward";

/** True if the server, and not a proxy in its place, would answer a reload with a working page. */
export const canReload = () =>
  fetch(location.href, { cache: "no-store" })
    .then(
      async (page) => page.status < 500 && page.status !== 429 && (await page.text()).includes('id="boot"'),
    )
    .catch(() => false);
