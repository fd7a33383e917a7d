/** Which shortcut a key press means, on any keyboard layout. */

/**
 * The character typed, in lower case. A letter of another script, and a top-row key that types no digit (as on
 * AZERTY), stand for the Latin letter or the digit in their place.
 * @param {{key: string, code: string, shiftKey: boolean}} event
 */
export function shortcutOf({ key, code, shiftKey }) {
  if (key === "؟" || key === "？") return "?";
  const [, letter, digit] = /^(?:Key(\w)|Digit(\d))$/.exec(code) ?? [];
  if (letter && /[^\p{ASCII}]/u.test(key)) return letter.toLowerCase();
  return digit && !shiftKey ? digit : key.toLowerCase();
}
