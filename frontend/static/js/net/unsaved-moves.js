// Away from the table: sends the moves that this device still owes the server.

import { keptGames, Outbox } from "./outbox.js";

/** @import {News} from "./outbox.js" */

/** @type {Map<string, {outbox: Outbox, tried: Promise<unknown>}>} */
const sending = new Map();
/** @type {Set<(news: News, gameId: string) => void>} */
const listeners = new Set();

/** The listener hears of each failed try, and of the end: every move saved, or the rest refused. */
export const onUnsaved = (/** @type {(news: News, gameId: string) => void} */ listener) =>
  listeners.add(listener);

/** Resolves once each game has had its first try. Those that failed go on trying. */
export function sendUnsaved() {
  for (const kept of keptGames()) if (kept.batches.length && !sending.has(kept.game.id)) send(kept);
  for (const { outbox } of sending.values()) outbox.flush();
  return Promise.all([...sending.values()].map(({ tried }) => tried));
}

/** @param {import("./outbox.js").Kept} kept */
function send(kept) {
  const outbox = new Outbox(kept);
  const tried = new Promise((resolve) => {
    outbox.onNews = (news) => {
      if (outbox.waiting && news.kind !== "delayed") return;
      if (!outbox.waiting) sending.delete(kept.game.id);
      for (const listener of listeners) listener(news, kept.game.id);
      resolve(null);
    };
  });
  sending.set(kept.game.id, { outbox, tried });
}
