// Sends this browser's unsaved moves, whichever tab made them.

import { Outbox, TAKE_OVER_MS } from "./outbox.js";
import { storedGames } from "./stored-games.js";

/** @import {OutboxEvent} from "./outbox.js" */

/** @type {Map<string, {outbox: Outbox, tried: Promise<unknown>}>} */
const sending = new Map();
/** @type {Set<(event: OutboxEvent, gameId: string) => void>} */
const listeners = new Set();

/** The listener is called after each failed try, and when a game's moves are all saved or are refused. */
export const onUnsaved = (/** @type {(event: OutboxEvent, gameId: string) => void} */ listener) =>
  listeners.add(listener);

export const unsavedGames = () => storedGames().filter(({ batches }) => batches.length);

/** Calls `sendAll` now, when the network returns, when the page is hidden or shown, and when other tabs fall quiet. */
export function keepSending(/** @type {() => unknown} */ sendAll) {
  let timer = 0;
  addEventListener("storage", () => {
    clearTimeout(timer);
    timer = setTimeout(sendAll, TAKE_OVER_MS);
  });
  for (const type of ["online", "pageshow", "pagehide"]) addEventListener(type, sendAll);
  document.addEventListener("visibilitychange", sendAll);
  sendAll();
}

/** For pages other than the table. It resolves once each game has had its first try. Those that failed go on trying. */
export function sendUnsaved() {
  for (const record of unsavedGames()) if (!sending.has(record.game.id)) send(record);
  for (const { outbox } of sending.values()) outbox.flush();
  return Promise.all([...sending.values()].map(({ tried }) => tried));
}

/** @param {import("./stored-games.js").StoredGame} record */
function send(record) {
  const outbox = new Outbox(record);
  const tried = new Promise((resolve) => {
    outbox.onEvent = (event) => {
      if (outbox.waiting && event.kind !== "delayed") return;
      if (!outbox.waiting) sending.delete(record.game.id);
      for (const listener of listeners) listener(event, record.game.id);
      resolve(null);
    };
  });
  sending.set(record.game.id, { outbox, tried });
}
