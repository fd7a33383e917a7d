// The games in local storage, each with the moves that the server does not have yet.

import { store, stored, storedNames } from "../lib/storage.js";

/** @import {Game, GameWithAccess} from "./outbox.js" */
/** @typedef {{count: number, status: number, error: object}} Refusal The last one, and how many there have been. */
/** @typedef {GameWithAccess & {batches: {moves: string[], ms: number[]}[], at: number, refusal?: Refusal}} StoredGame */

const PREFIX = "game:";

/** @type {(id: string) => StoredGame | null} */
export function storedGame(id) {
  const record = stored(PREFIX + id);
  if (!record?.game?.table || !Array.isArray(record.batches)) return null;
  return record.game.state ? record : { owner: null, ...record, game: upgraded(record.game) };
}

/** @returns {StoredGame[]} the games on this device, last opened first */
export function storedGames() {
  return storedNames()
    .flatMap((name) => (name.startsWith(PREFIX) && storedGame(name.slice(PREFIX.length))) || [])
    .sort((a, b) => b.at - a.at);
}

export const storeGame = (/** @type {StoredGame} */ record) => store(PREFIX + record.game.id, record);

export const forgetGame = (/** @type {string} */ id) => store(PREFIX + id, null);

/** @type {(game: any) => Game} Fills in what releases 1.0 and 1.1 did not store. */
const upgraded = (game) => ({
  rules: "classic",
  difficulty: null,
  line_start: null,
  late: false,
  put_away: false,
  may: { own: ["move"], play: ["move"], watch: [] },
  ...game,
  state: game.status === "playing" && game.stuck ? "no_moves" : game.status,
  contests: game.daily ? { daily: game.ranked ? "counts" : "practice" } : {},
  // Some of that is a guess. Half a revision behind, it gives way to the server's copy of the same revision.
  revision: game.revision - 0.5,
});
