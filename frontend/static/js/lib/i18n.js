/** Translation, with the names that Django's `makemessages` looks for. */

import { boot } from "./boot.js";

// The offline page has no `boot`.
const { messages, plurals } = boot.catalog ?? { messages: {}, plurals: [] };

/** @param {string} text */
export function gettext(text) {
  const found = messages[text];
  return (Array.isArray(found) ? found[0] : found) || text;
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 */
export function ngettext(singular, plural, count) {
  const forms = messages[singular];
  // Past a hundred, plural rules look at the last two digits only.
  const form = plurals[count < 100 ? count : 100 + (count % 100)];
  return (Array.isArray(forms) && forms[form]) || (count === 1 ? singular : plural);
}

/**
 * Fill in each `%(name)s`.
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
export function interpolate(text, values) {
  return text.replace(/%\((\w+)\)s/g, (_, name) => String(values[name]));
}

export const formatSigned = (/** @type {number} */ number) =>
  number.toLocaleString(document.documentElement.lang, { signDisplay: "exceptZero" }).replace("-", "−");

/** @returns {Record<string, string>} a name for each `difficulty` that a game can have */
export const difficultyNames = () => ({
  easy: gettext("Easy"),
  medium: gettext("Medium"),
  hard: gettext("Hard"),
});
