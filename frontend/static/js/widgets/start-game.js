/** Asking for a deal that the server may first have to find. */

import { gettext } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { patiently } from "../net/retry.js";
import { goTo } from "./buttons.js";
import { toast } from "./toast.js";

/**
 * @param {string} path
 * @param {object} [body]
 */
export function askDealer(path, body) {
  const explain = () => toast(gettext("The dealer is warming up. Your cards are on their way…"));
  return patiently(() => api("POST", path, body), explain);
}

/** @param {object} request The body of `POST /games`. */
export async function startGame(request) {
  const game = await askDealer("/games", request);
  await goTo(`/games/${game.id}`);
}
