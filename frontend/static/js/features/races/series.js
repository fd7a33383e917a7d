/** The score of a series of rematches. */

import { el } from "../../lib/dom.js";
import { isolated } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";

/** @param {import("./feed.js").Race} race */
export function seriesScore({ seats }) {
  if (!seats.some((seat) => seat.wins)) return false;
  const scores = [...seats]
    .sort((a, b) => b.wins - a.wins)
    .map(({ name, wins }) => `${isolated(name)}\u00a0${wins}`)
    .join(" · ");
  return el("p", { class: "series nickname" }, interpolate(gettext("Wins so far: %(scores)s"), { scores }));
}
