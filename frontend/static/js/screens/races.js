/** Setting up a race, against friends or the computer, and the way back to recent ones. */

import { api } from "../net/api.js";
import { openRace, USUAL_LIMIT } from "../race/opening.js";
import { once } from "../ui/actions.js";
import { boot } from "../ui/boot.js";
import { byId, fill } from "../ui/dom.js";
import { formatMoment } from "../ui/format.js";
import { linkButton } from "../ui/link-button.js";
import { entry, segments } from "../ui/pieces.js";
import { gettext, interpolate } from "../ui/text.js";

/** @import {Game} from "../net/outbox.js" */

const MINUTES = [5, 10, 15, 30];
const MOST_RECENT = 5;

const wish = { draw: 3, time_limit: USUAL_LIMIT };

fill(
  byId("terms"),
  segments({
    legend: gettext("Cards to draw"),
    options: [1, 2, 3].map((draw) => [draw, draw.toLocaleString()]),
    chosen: wish.draw,
    onChoose: (draw) => Object.assign(wish, { draw }),
  }),
  segments({
    legend: gettext("Time limit"),
    options: MINUTES.map((minutes) => [60 * minutes, interpolate(gettext("%(minutes)s min"), { minutes })]),
    chosen: wish.time_limit,
    onChoose: (time_limit) => Object.assign(wish, { time_limit }),
  }),
);
for (const button of document.querySelectorAll("button[name=computer], #create")) {
  const computer = button.getAttribute("value") ?? undefined;
  button.addEventListener(
    "click",
    once(() => openRace({ ...wish, computer })),
  );
}

async function showRecent() {
  /** @type {{results: Game[]} | null} */
  const games = await api("GET", "/games").catch(() => null); // a new race can be made without them
  const races = games?.results.filter((game) => game.race).slice(0, MOST_RECENT) ?? [];
  fill(byId("recent-races"), races.map(recentRace));
  byId("recent").hidden = races.length === 0;
}

/** @param {Game} game */
function recentRace({ race, status, competing, started_at, table }) {
  const facts = interpolate(gettext("Draw %(draw)s · %(home)s of 52 home"), {
    draw: table.draw,
    home: table.home,
  });
  const racing = status === "playing";
  const label = racing ? gettext("Rejoin") : competing ? gettext("Watch") : gettext("Results");
  return entry("flag", formatMoment(started_at), facts, (about) =>
    linkButton(label, `/races/${race}`, { kind: racing ? "primary" : "", about }),
  );
}

// A visitor has no races, unless Back has brought them here from their first.
addEventListener("pageshow", (event) => (boot.known || event.persisted) && showRecent());
