/** The player's preferences: applied at once, then saved so that they follow the player. */

import { boot, isFreshPage } from "../lib/boot.js";
import { redrawCards } from "../lib/dom.js";
import { store, stored } from "../lib/storage.js";
import { api } from "../net/api.js";

/** @typedef {import("../lib/boot.js").Preferences} Preferences */

const UNSAVED = "unsaved-preferences";
/** A cached page comes with old preferences, so the device stores the latest ones. */
const LATEST = "latest-preferences";

/** @type {Partial<Preferences>} */
let unsaved = stored(UNSAVED) ?? {};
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
  store(LATEST, preferences);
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
    print: preferences.large_print ? "large" : "usual",
    back: preferences.back,
    hand: preferences.left_handed ? "left" : "right",
    clock: preferences.hide_clock ? "hidden" : "shown",
    speed: preferences.speed,
  });
  redrawCards();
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
  store(UNSAVED, changes);
}

/** Applies this device's latest preferences to the page, and sends any that are unsaved. A second call is harmless. */
export function syncPreferences() {
  apply(isFreshPage ? {} : { ...stored(LATEST), ...unsaved });
  save();
  addEventListener("online", save);
  addEventListener("pageshow", onPageShow);
}

/** @param {PageTransitionEvent} event */
function onPageShow(event) {
  if (!event.persisted) return;
  unsaved = stored(UNSAVED) ?? {};
  apply(stored(LATEST) ?? {});
}
