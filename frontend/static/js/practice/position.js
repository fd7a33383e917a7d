/** Makes a table for the board from its piles, when there is no deal to replay. */

import { cardsIn, SUITS } from "../game/rules.js";

/** @import {Table} from "../game/rules.js" */

/** @type {(piles: Omit<Table, "deck">) => Table} The piles must hold 52 cards. */
export function tableOf(piles) {
  const table = { ...piles, deck: [] };
  const home = SUITS.flatMap((suit) => cardsIn(table, `f${suit}`));
  return { ...piles, deck: [...piles.reserve, ...home, ...piles.columns.flat(), ...piles.talon] };
}

/** @type {(json: import("../../../types/api").components["schemas"]["Table"]) => Table} */
export function tableFromJson({ base, draw, foundations, columns, reserve, stock, waste }) {
  const faceDown = Array.from({ length: Math.max(0, reserve.count - 1) }, (_, place) => `?${place}`);
  return tableOf({
    base,
    draw,
    foundations: Object.fromEntries(Object.entries(foundations).map(([suit, cards]) => [suit, cards.length])),
    columns,
    reserve: reserve.top ? [...faceDown, reserve.top] : [],
    talon: [...waste, ...[...stock].reverse()],
    turned: waste.length,
  });
}
