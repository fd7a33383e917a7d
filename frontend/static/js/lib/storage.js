/** Local and session storage. Either can be blocked or full, and the game then works without it. */

import { boot, isFreshPage } from "./boot.js";

/** @typedef {"localStorage" | "sessionStorage"} Area */

const PREFIX = "canfield:";

/** @type {(name: string, area?: Area) => any} Null if nothing is stored. */
export function stored(name, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(name: string, value: unknown, area?: Area) => void} Null removes it. */
export function store(name, value, area = "localStorage") {
  try {
    if (value === null) window[area].removeItem(PREFIX + name);
    else window[area].setItem(PREFIX + name, JSON.stringify(value));
  } catch {}
}

/** @type {(area?: Area) => string[]} */
export function storedNames(area = "localStorage") {
  try {
    return Object.keys(window[area]).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

export function clearStored() {
  for (const area of /** @type {Area[]} */ (["localStorage", "sessionStorage"]))
    for (const name of storedNames(area)) store(name, null, area);
}

/** This device was unlinked, or its player deleted, from another device. */
export const wasUnlinked = isFreshPage && boot.cookie === "unknown";
if (wasUnlinked) clearStored();
