/** The player's rank on a leaderboard, in words. */

import { LOCALE } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";

/** @param {import("../../../../types/api").components["schemas"]["Board"]} standings */
export function rankText({ you, players }) {
  if (!you) return "";
  const values = { rank: you.rank.toLocaleString(LOCALE), players: players.toLocaleString(LOCALE) };
  return interpolate(gettext("You are number %(rank)s of %(players)s."), values);
}
