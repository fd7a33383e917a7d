// The table's page. It finds the game to show. Whatever it imports at the top is part of the first frame.

import { boot, isCachedPage, isFreshPage } from "../lib/boot.js";
import { guardDoubleTaps } from "../lib/double-tap.js";
import { gettext } from "../lib/i18n.js";
import { store } from "../lib/storage.js";
import { api } from "../net/api.js";
import { storedGame, storedGames } from "../net/stored-games.js";
import { TableScreen } from "./table-screen.js";

/** @import {Game, GameWithAccess} from "../net/outbox.js" */
/** @import {StoredGame} from "../net/stored-games.js" */

const ID_ON_ARRIVAL = history.state?.id;

/** @type {(game: Game) => GameWithAccess} */
const asOwn = (game) => ({ game, access: "own", owner: null });

/** @returns {Promise<GameWithAccess | undefined>} a new game on the deal in the address. If that is refused, the table says why. */
async function linkedGame() {
  const query = new URLSearchParams(location.search);
  if (!query.has("seed") && !query.has("deck")) return undefined;
  const [{ requestIn }, { confirmDeal }] = await Promise.all([
    import("../sharing/deal-address.js"),
    import("../widgets/mark-warning.js"),
  ]);
  const request = requestIn(query);
  const start = async () =>
    (await confirmDeal(request))
      ? asOwn(await api("POST", "/games", request, { skipCookieCheck: true }))
      : undefined;
  return start().catch((error) => {
    if (error.temporary) throw error;
    store(
      "news",
      `${gettext("The deal in that address could not be opened.")} ${error.message}`,
      "sessionStorage",
    );
    return undefined;
  });
}

/** @type {(id: string) => Promise<GameWithAccess>} */
async function gameWithId(id) {
  if (!isCachedPage && boot.game?.id === id) return /** @type {any} */ (boot);
  const record = storedGame(id);
  if (record) return record;
  const [game, rights] = await Promise.all([api("GET", `/games/${id}`), api("GET", `/games/${id}/access`)]);
  return { game, ...rights };
}

/** @returns {Promise<GameWithAccess | undefined>} what this history entry showed before a reload, or Back */
async function gameShownBefore() {
  const id = history.state?.id;
  // Without its cookie, this browser no longer has that game.
  if (!id || (isFreshPage && !boot.known && id === ID_ON_ARRIVAL)) return undefined;
  return gameWithId(id).catch((error) => {
    if (error.temporary) throw error;
    return undefined;
  });
}

/** A game that the server did not know of when it made this page, from another tab or from before a reload. */
const unknownToPage = (/** @type {StoredGame} */ { game, offer, batches }) =>
  offer
    ? batches.length > 0 || !boot.game
    : Boolean(boot.offered) && Date.parse(game.started_at) > Date.parse(boot.now);

/** @returns {Promise<GameWithAccess>} the game in progress, or else a new one */
async function currentGame() {
  const record = storedGames().find(isCachedPage ? ({ game }) => game.status === "playing" : unknownToPage);
  if (record) return record;
  if (isCachedPage) await (await import("../offline/fresh-boot.js")).refreshBoot();
  if (boot.game) return asOwn(boot.game);
  if (boot.offered) return { ...asOwn(boot.offered.game), offer: boot.offered.offer };
  // If the browser refuses the cookie, the table finds out when it next asks for this game.
  return asOwn(await api("POST", "/games", boot.next, { skipCookieCheck: true }));
}

/** @returns {Promise<GameWithAccess>} the game for this address and history entry */
async function findGame() {
  // A cached page may hold old preferences, and they affect the layout.
  if (isCachedPage) (await import("../player/preferences.js")).syncPreferences();
  const id = location.pathname.match(/^\/games\/([^/]+)/)?.[1];
  if (id) return gameWithId(id);
  return (await gameShownBefore()) ?? (await linkedGame()) ?? currentGame();
}

guardDoubleTaps();
new TableScreen({ findGame }).start(findGame());
