/** The player's preferences: applied at once, then saved so that they follow the player. */

import { api } from "../net/api.js";
import { boot } from "./boot.js";

/** @typedef {import("./boot.js").Preferences} Preferences */

/** @typedef {[storage: "localStorage" | "sessionStorage", key: string]} Shelf */

/** @type {Shelf} */
const UNSAVED = ["localStorage", "canfield:unsaved-preferences"];
/** @type {Shelf} Back shows a page as it once was, so each tab remembers what was chosen since. */
const LATEST = ["sessionStorage", "canfield:latest-preferences"];

/** @type {Partial<Preferences>} */
let unsaved = read(UNSAVED);
let saving = false;
/** @type {Set<(preferences: Preferences) => void>} */
const listeners = new Set();

/** Always current. Change it through `setPreferences`. */
export const preferences = { ...boot.preferences, ...unsaved };

/** @param {Partial<Preferences>} changes */
export function setPreferences(changes) {
  keepUnsaved({ ...unsaved, ...changes });
  apply(changes);
  save();
}

/** @param {Partial<Preferences>} changes */
function apply(changes) {
  Object.assign(preferences, changes);
  write(LATEST, preferences);
  showOnPage();
  for (const listener of listeners) listener(preferences);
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

/** @param {Partial<Preferences>} changes */
function keepUnsaved(changes) {
  unsaved = changes;
  write(UNSAVED, changes);
}

/** @type {(shelf: Shelf) => Partial<Preferences>} */
function read([storage, key]) {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "{}");
  } catch {
    return {};
  }
}

/** @type {(shelf: Shelf, chosen: Partial<Preferences>) => void} */
function write([storage, key], chosen) {
  try {
    window[storage].setItem(key, JSON.stringify(chosen));
  } catch {
    // Storage is blocked or full: the change still holds for this page.
  }
}

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
apply(arrival?.type === "back_forward" ? read(LATEST) : {});
save();
addEventListener("online", save);
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  unsaved = read(UNSAVED);
  apply(read(LATEST));
});
