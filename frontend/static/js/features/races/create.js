/** Creates a race or a rematch, and goes to its page. */

import { api } from "../../net/api.js";
import { goTo } from "../../widgets/buttons.js";
import { requestDeal } from "../../widgets/start-game.js";

/** @import {Race} from "./feed.js" */

/** Time limits, in seconds. */
export const [USUAL_LIMIT, LONGEST_LIMIT] = [900, 7200];

/** If the only rivals are computers or recordings, the race starts at once, unless it suggests a handicap. */
async function enter(/** @type {Race} */ race) {
  const alone = race.seats.filter((seat) => seat.kind === "player").length === 1;
  // If the start fails, the lobby still has its button.
  if (alone && race.can_start && !race.suggestion)
    await api("POST", `/races/${race.id}/start`).catch(() => {});
  await goTo(`/races/${race.id}`);
}

/** @param {object} options The body of `POST /races`. */
export const createRace = async (options) => enter(await requestDeal("/races", options));

/** @param {import("./feed.js").RaceFeed} feed of a finished race */
export async function rematch(feed) {
  feed.leadsRematch = true;
  try {
    await enter(await requestDeal(`/races/${feed.id}/rematch`));
  } finally {
    feed.leadsRematch = false;
  }
}

/** Fetches the table's files while the lobby waits, so that a first visit does not start the race behind. */
export async function prefetchTable() {
  const page = new DOMParser().parseFromString(await (await fetch("/")).text(), "text/html");
  const links = page.querySelectorAll("link[rel=modulepreload], link[rel=stylesheet]");
  await Promise.all([...links].map(async (link) => (await fetch(link.getAttribute("href") ?? "")).blob()));
}
