// Finds the game that this page opens on. It loads ahead of the table, so a first deal is asked for meanwhile.

import { boot, isKeptPage } from "../lib/boot.js";
import { api } from "../net/api.js";
import { keptGames } from "../net/outbox.js";

/** @import {Access, Game} from "../net/outbox.js" */
/** @typedef {Access & {game: Game}} Opening */

/** @type {(game: Game) => Opening} */
export const asOwn = (game) => ({ game, access: "own", owner: null });

/** @returns {Promise<Opening>} the game that the address names, or at `/` the one in progress, or a new one */
export async function findGame() {
  const id = location.pathname.match(/^\/games\/([^/]+)/)?.[1];
  if (isKeptPage)
    await import("../settings/preferences.js"); // before the cards are laid out
  else if (boot.game && (!id || id === boot.game.id)) return /** @type {any} */ (boot);
  const kept = keptGames().find(({ game }) =>
    id ? game.id === id : isKeptPage && game.status === "playing",
  );
  if (kept) return kept;
  if (id) {
    const [game, rights] = await Promise.all([api("GET", `/games/${id}`), api("GET", `/games/${id}/access`)]);
    return { game, ...rights };
  }
  if (isKeptPage) {
    await (await import("../offline/fresh-boot.js")).refreshBoot();
    if (boot.game) return asOwn(boot.game);
  }
  // If the cookie was refused, the table finds out as soon as it asks for this game again.
  return asOwn(await api("POST", "/games", boot.next, { hurried: true }));
}

export const firstGame = findGame();
// The table reports a failure once it has loaded.
firstGame.catch(() => {});
