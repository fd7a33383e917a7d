/** Makes a table for the board from its piles, when there is no deal to replay. */

import { laterTable } from "../game/history.js";
import { CLASSIC, cardsIn, SUITS } from "../game/rules.js";

/** @import {Table} from "../game/rules.js" */

/** @type {(piles: Omit<Table, "deck" | "rules" | "redeals">) => Table} A classic table. The piles must hold 52 cards. */
export function tableOf(piles) {
  const table = { ...piles, rules: CLASSIC, redeals: null, deck: [] };
  const home = SUITS.flatMap((suit) => cardsIn(table, `f${suit}`));
  return { ...table, deck: [...piles.reserve, ...home, ...piles.columns.flat(), ...piles.talon] };
}

/** @type {(json: import("../../../types/api").components["schemas"]["Table"]) => Table} */
export function tableFromJson(json) {
  const { base, draw, reserve } = json;
  const faceDown = Array.from({ length: Math.max(0, reserve.count - 1) }, (_, place) => `?${place}`);
  const start = { base, draw, reserve: reserve.top ? [...faceDown, reserve.top] : [] };
  return tableOf(laterTable(/** @type {Table} */ (start), json));
}
