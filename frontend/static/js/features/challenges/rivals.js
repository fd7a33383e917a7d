/** Follows the challenges that a game is in. */

import { api } from "../../net/api.js";
import { openSocket } from "../../net/socket.js";

/** @typedef {import("../../../../types/api").components["schemas"]["RivalList"]} RivalList */

/**
 * A game with no challenge gets no socket.
 * @param {string} gameId
 * @param {(rivals: RivalList) => void} onRivals
 * @param {AbortSignal} signal
 * @returns {() => Promise<void>} reads the challenges, for the first time or again
 */
export function followRivals(gameId, onRivals, signal) {
  /** @type {{close: () => void} | undefined} */
  let socket;
  async function read() {
    /** @type {RivalList} */
    const rivals = await api("GET", `/games/${gameId}/rivals`);
    if (signal.aborted) return;
    onRivals(rivals);
    if (!rivals.open) return;
    socket ??= openSocket(`/ws/games/${gameId}/rivals`, {
      onPush: (message) => onRivals(message.rivals),
      onStatus: (online) => online || readQuietly(), // polls if a proxy blocks websockets
    });
  }
  const readQuietly = () => read().catch(() => {});
  addEventListener("link-shown", readQuietly, { signal });
  // A link may have been made on another device meanwhile.
  document.addEventListener("visibilitychange", () => document.hidden || socket || readQuietly(), { signal });
  signal.addEventListener("abort", () => socket?.close());
  return read;
}
