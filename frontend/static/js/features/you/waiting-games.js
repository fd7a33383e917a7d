/** Has the coach go through the player's waiting games, one request for each, while the solver is idle. */

import { interpolate, ngettext } from "../../lib/i18n.js";
import { ApiError, api } from "../../net/api.js";

/** How long to wait when the solver is busy, or the server is out of reach. */
const RETRY_MS = 3000;

/**
 * @template {{waiting: number}} Answer
 * @param {string} path takes one game with each POST
 * @param {Answer} first
 * @param {HTMLElement} note says how many are left. The work stops if it leaves the page.
 * @returns {Promise<Answer>}
 */
export async function workThrough(path, first, note) {
  let [answer, pause] = [first, 0];
  while (answer.waiting) {
    const count = answer.waiting;
    note.textContent = interpolate(
      ngettext(
        "The coach is going through %(count)s game…",
        "The coach is going through %(count)s games…",
        count,
      ),
      { count },
    );
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (pause && !note.isConnected) break;
    try {
      answer = await api("POST", path, undefined, { slow: true });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
    pause = answer.waiting < count ? 0 : RETRY_MS;
  }
  note.textContent = "";
  return answer;
}
