// Finds the game that this page opens on. It loads ahead of the table, so a first deal is asked for meanwhile.

import { api } from "../net/api.js";
import { keptGames } from "../net/outbox.js";
import { boot } from "../ui/boot.js";

/** @import {Access, Game} from "../net/outbox.js" */
/** @typedef {{game: Game, access: Access}} Opening */

/** The service worker marks a page that it kept. Such a page speaks of whichever game was open at the time. */
const isKeptPage = document.documentElement.hasAttribute("data-kept");

/** @returns {Promise<Opening>} the game that the address names, or at `/` the one in progress, or a new one */
export async function findGame() {
  const id = location.pathname.match(/^\/games\/([^/]+)/)?.[1];
  if (boot.game && !isKeptPage && (!id || id === boot.game.id))
    return { game: boot.game, access: boot.access };
  const kept = keptGames().find(({ game }) =>
    id ? game.id === id : isKeptPage && game.status === "playing",
  );
  if (kept) return kept;
  if (id) return { game: await api("GET", `/games/${id}`), access: history.state?.access ?? "own" };
  return { game: await api("POST", "/games", boot.next), access: "own" };
}

export const firstGame = findGame();
// The table reports a failure once it has loaded.
firstGame.catch(() => {});
