/** The player's preferences: applied at once, then saved so that they follow the player. */

import { api } from "../net/api.js";
import { boot } from "./boot.js";

/** @typedef {import("./boot.js").Preferences} Preferences */

const UNSAVED_KEY = "canfield:unsaved-preferences";

/** @type {Partial<Preferences>} */
let unsaved = readUnsaved();
let saving = false;
/** @type {Set<(preferences: Preferences) => void>} */
const listeners = new Set();

/** Always current. Change it through `setPreferences`. */
export const preferences = { ...boot.preferences, ...unsaved };

/** @param {Partial<Preferences>} changes */
export function setPreferences(changes) {
  Object.assign(preferences, changes);
  keepUnsaved({ ...unsaved, ...changes });
  showOnPage();
  for (const listener of listeners) listener(preferences);
  save();
}

/**
 * @param {(preferences: Preferences) => void} listener Called after each change.
 * @returns {() => void} Stops listening.
 */
export function onPreferences(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The same attributes that base.html renders. */
function showOnPage() {
  Object.assign(document.documentElement.dataset, {
    theme: preferences.theme,
    table: preferences.table,
    deck: preferences.four_colour ? "four" : "two",
    hand: preferences.left_handed ? "left" : "right",
    clock: preferences.hide_clock ? "hidden" : "shown",
    speed: preferences.speed,
  });
  // A phone paints its own bars in this colour.
  const felt = getComputedStyle(document.documentElement).getPropertyValue("--felt-deep");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", felt.trim());
}

/** One request at a time, so that the last choice is the one that stays. */
async function save() {
  if (saving || Object.keys(unsaved).length === 0) return;
  const sent = unsaved;
  saving = true;
  const settled = await api("PATCH", "/me", { preferences: sent }).then(
    () => true,
    (error) => error.status === 400, // refused for good; anything else is worth another try
  );
  saving = false;
  if (unsaved !== sent) save();
  else if (settled) keepUnsaved({});
}

function readUnsaved() {
  try {
    return JSON.parse(localStorage.getItem(UNSAVED_KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {Partial<Preferences>} changes */
function keepUnsaved(changes) {
  unsaved = changes;
  try {
    localStorage.setItem(UNSAVED_KEY, JSON.stringify(changes));
  } catch {
    // Storage is blocked or full: the change still holds for this page.
  }
}

showOnPage();
save();
addEventListener("online", save);
