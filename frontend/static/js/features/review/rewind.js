/** Taking a game that is still being played back to an earlier position. */

import { UNDO } from "../../game/history.js";
import { ApiError, api } from "../../net/api.js";
import { goTo } from "../../widgets/buttons.js";

const MOVES_A_REQUEST = 500;

/**
 * Undoes `count` moves, and goes to the table.
 * @param {import("../../net/outbox.js").Game} game
 * @param {number} count
 */
export async function rewind({ id, version }, count) {
  try {
    for (let done = 0; done < count; done += MOVES_A_REQUEST) {
      const moves = Array(Math.min(MOVES_A_REQUEST, count - done)).fill(UNDO);
      await api("POST", `/games/${id}/moves`, { version: version + done, moves });
    }
    await goTo(`/games/${id}`);
  } catch (error) {
    // The game has moved on another screen, so this review is out of date.
    if (error instanceof ApiError && error.status === 409) location.reload();
    else throw error;
  }
}
