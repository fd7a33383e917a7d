// Sends this device's unsaved moves from pages other than the table.

import { Outbox, storedGames } from "./outbox.js";

/** @import {OutboxEvent} from "./outbox.js" */

/** @type {Map<string, {outbox: Outbox, tried: Promise<unknown>}>} */
const sending = new Map();
/** @type {Set<(event: OutboxEvent, gameId: string) => void>} */
const listeners = new Set();

/** The listener is called after each failed try, and when a game's moves are all saved or are refused. */
export const onUnsaved = (/** @type {(event: OutboxEvent, gameId: string) => void} */ listener) =>
  listeners.add(listener);

/** Resolves once each game has had its first try. Those that failed go on trying. */
export function sendUnsaved() {
  for (const record of storedGames()) if (record.batches.length && !sending.has(record.game.id)) send(record);
  for (const { outbox } of sending.values()) outbox.flush();
  return Promise.all([...sending.values()].map(({ tried }) => tried));
}

/** @param {import("./outbox.js").StoredGame} record */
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
