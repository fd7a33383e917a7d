/** Modes on pages other than the table: loading them, and naming their games in a list. */

import { isolated } from "../lib/format.js";
import { difficultyNames, gettext, interpolate } from "../lib/i18n.js";
import { defaultTitle, loadMode, MODES, registrationOf } from "./registry.js";

/** @import {Mode} from "../../../types/modes.js" */
/** @typedef {import("../../../types/api").components["schemas"]} Schemas */

const SERVER_SEED = /^[0-9a-f]{32}$/;

/** @type {Mode} Stands in for a module that could not be loaded. */
export const NOT_LOADED = {};

/** @type {(game: {mode: string}) => Promise<Mode>} Empty if the mode has no module. */
export async function modeOf(game) {
  const registration = registrationOf(game);
  return registration ? loadMode(registration).catch(() => NOT_LOADED) : {};
}

/** @returns {Promise<Record<string, string>>} a label for each value of the API's `mode` filter */
export async function filterLabels() {
  const labels = MODES.flatMap(({ name }) => name ?? []).map(async (mode) => [
    mode,
    (await modeOf({ mode })).filterLabel ?? defaultTitle({ mode }),
  ]);
  return { ...Object.fromEntries(await Promise.all(labels)), free: gettext("Free play") };
}

/** @type {(game: Schemas["Game"], mode: Mode) => string} */
export const listTitle = (game, mode) =>
  mode.listTitle?.({ ...game, draw: game.table.draw }) ?? mode.title?.(game) ?? plainTitle(game);

/** @param {Schemas["LinkedGame"]} game the few fields that a link holds, which are too few for a mode's `title` */
export async function linkedGameTitle(game) {
  return (await modeOf(game)).listTitle?.(game) ?? plainTitle(game);
}

/** @param {{mode: string, seed: string | null, difficulty?: string | null}} game */
function plainTitle(game) {
  return defaultTitle(game) ?? difficultyNames()[game.difficulty ?? ""] ?? freeGameTitle(game.seed);
}

/** @param {string | null} seed A free game is never secret, so null means that it was given as a deck. */
function freeGameTitle(seed) {
  if (seed === null) return gettext("Custom deal");
  if (SERVER_SEED.test(seed)) return gettext("Free play");
  return interpolate(gettext("Seed “%(seed)s”"), { seed: isolated(seed) });
}
