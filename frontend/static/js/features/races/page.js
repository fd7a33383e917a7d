/** Together: a race against friends or the computer, and the way back to recent ones. */

import { boot } from "../../lib/boot.js";
import { byId, fill } from "../../lib/dom.js";
import { formatMoment, LOCALE } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { store, stored } from "../../lib/storage.js";
import { api } from "../../net/api.js";
import { askForLink } from "../../sharing/open-link.js";
import { clickHandler, linkButton } from "../../widgets/buttons.js";
import { entry } from "../../widgets/list-entry.js";
import { segments } from "../../widgets/segments.js";
import { createRace, USUAL_LIMIT } from "./create.js";

/** @import {Race} from "./feed.js" */

const MINUTES = [5, 10, 15, 30];
const TERMS = "race-terms";

const options = { draw: 3, time_limit: USUAL_LIMIT, ...stored(TERMS, "sessionStorage") };
const choose = (/** @type {object} */ term) => store(TERMS, Object.assign(options, term), "sessionStorage");

fill(
  byId("terms"),
  segments({
    legend: gettext("Cards drawn at a time"),
    options: [1, 2, 3].map((draw) => [draw, draw.toLocaleString(LOCALE)]),
    chosen: options.draw,
    onChoose: (draw) => choose({ draw }),
  }),
  segments({
    legend: gettext("Time limit"),
    options: MINUTES.map((minutes) => [60 * minutes, interpolate(gettext("%(minutes)s min"), { minutes })]),
    chosen: options.time_limit,
    onChoose: (time_limit) => choose({ time_limit }),
  }),
);
for (const button of document.querySelectorAll("button[name=computer], #create")) {
  const computer = button.getAttribute("value") ?? undefined;
  button.addEventListener(
    "click",
    clickHandler(() => createRace({ ...options, computer })),
  );
}
byId("open-link").addEventListener("click", askForLink);

async function showRecent() {
  /** @type {Race[]} */
  const races = (await api("GET", "/races").catch(() => null))?.results ?? []; // a new race can be made without them
  fill(byId("recent-races"), races.map(recentRace));
  byId("recent").hidden = races.length === 0;
}

/** @param {Race} race */
function recentRace({ id, status, draw, seats, created_at, starts_at }) {
  const own = seats.find((seat) => seat.you);
  const waiting = status === "waiting";
  const text = waiting
    ? gettext("Draw %(draw)s · Not started, %(seats)s seated")
    : gettext("Draw %(draw)s · %(home)s of 52 home");
  const facts = interpolate(text, {
    draw,
    home: own?.best ?? 1,
    seats: seats.filter((seat) => !seat.awaited).length,
  });
  const racing = status !== "finished" && own?.status === "playing";
  const onwards = racing ? gettext("Rejoin") : status === "finished" ? gettext("Results") : gettext("Watch");
  return entry("flag", formatMoment(starts_at ?? created_at), facts, (about) =>
    linkButton(waiting ? gettext("Open") : onwards, `/races/${id}`, {
      kind: racing && !waiting ? "primary" : "",
      about,
    }),
  );
}

// A new visitor has no races, unless they came Back from their first one.
addEventListener("pageshow", (event) => (boot.known || event.persisted) && showRecent());
