/** Starts a game or a race. The server may be busy finding a deal, so the request is retried. */

import { gettext } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { retryWhileBusy } from "../net/retry.js";
import { goTo } from "./buttons.js";
import { toast } from "./toast.js";

/**
 * @param {string} path
 * @param {object} [body]
 */
export function requestDeal(path, body) {
  const explain = () => toast(gettext("The dealer is warming up. Your cards are on their way…"));
  return retryWhileBusy(() => api("POST", path, body), explain);
}

/** @param {object} request The body of `POST /games`. */
export async function startGame(request) {
  const game = await requestDeal("/games", request);
  await goTo(`/games/${game.id}`);
}
