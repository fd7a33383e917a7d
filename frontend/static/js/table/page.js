// The table's page. It asks for the game first, so that the request runs while the table's modules load.

import { boot, isCachedPage } from "../lib/boot.js";
import { gettext } from "../lib/i18n.js";
import { store } from "../lib/storage.js";
import { api } from "../net/api.js";
import { storedGames } from "../net/stored-games.js";

/** @import {Game, GameWithAccess} from "../net/outbox.js" */

/** @type {(game: Game) => GameWithAccess} */
const asOwn = (game) => ({ game, access: "own", owner: null });

/** @returns {Promise<Game | undefined>} a new game on the deal in the address. If that is refused, the table says why. */
async function linkedGame() {
  const query = new URLSearchParams(location.search);
  if (location.pathname !== "/" || !(query.has("seed") || query.has("deck"))) return undefined;
  const [{ requestIn }, { confirmDeal }] = await Promise.all([
    import("../sharing/deal-address.js"),
    import("../widgets/mark-warning.js"),
  ]);
  const request = requestIn(query);
  const start = async () =>
    (await confirmDeal(request)) ? api("POST", "/games", request, { skipCookieCheck: true }) : undefined;
  return start().catch((error) => {
    if (error.temporary) throw error;
    store(
      "news",
      `${gettext("The deal in that address could not be opened.")} ${error.message}`,
      "sessionStorage",
    );
  });
}

/** @returns {Promise<GameWithAccess>} the game in the address; at `/`, the game in progress or else a new one */
async function findGame() {
  const id = location.pathname.match(/^\/games\/([^/]+)/)?.[1];
  // A cached page may hold old preferences, and they affect the layout.
  if (isCachedPage) (await import("../player/preferences.js")).syncPreferences();
  const linked = await linkedGame();
  if (linked) return asOwn(linked);
  if (!isCachedPage && boot.game && (!id || id === boot.game.id)) return /** @type {any} */ (boot);
  const record = storedGames().find(({ game }) =>
    id ? game.id === id : isCachedPage && game.status === "playing",
  );
  if (record) return record;
  if (id) {
    const [game, rights] = await Promise.all([api("GET", `/games/${id}`), api("GET", `/games/${id}/access`)]);
    return { game, ...rights };
  }
  if (isCachedPage) {
    await (await import("../offline/fresh-boot.js")).refreshBoot();
    if (boot.game) return asOwn(boot.game);
  }
  // If the browser refuses the cookie, the table finds out when it next asks for this game.
  return asOwn(await api("POST", "/games", boot.next, { skipCookieCheck: true }));
}

const firstGame = findGame();
firstGame.catch(() => {}); // the table reports a failure once it has loaded
const [{ guardDoubleTaps }, { TableScreen }] = await Promise.all([
  import("../lib/double-tap.js"),
  import("./table-screen.js"),
]);
guardDoubleTaps();
new TableScreen({ findGame }).start(firstGame);
