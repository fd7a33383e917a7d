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

/**
 * Each page may add fields of its own, such as a table's `game`.
 * @type {{known: boolean, preferences: Preferences, catalog: Catalog} & Record<string, any>}
 */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "{}");
