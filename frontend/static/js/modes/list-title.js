/** What a list calls a game. */

import { formatDay, isolated } from "../lib/format.js";
import { gettext, interpolate } from "../lib/i18n.js";

const SERVER_SEED = /^[0-9a-f]{32}$/;

/** @param {{level: number | null, daily: string | null, race: string | null, seed: string | null}} game */
export function gameTitle({ level, daily, race, seed }) {
  if (level) return interpolate(gettext("Level %(number)s"), { number: level });
  if (daily) return interpolate(gettext("Daily, %(date)s"), { date: formatDay(daily) });
  if (race) return gettext("Race");
  if (!seed || SERVER_SEED.test(seed)) return gettext("Free play");
  return interpolate(gettext("Seed “%(seed)s”"), { seed: isolated(seed) });
}
