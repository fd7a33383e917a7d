/** A race's own page, from lobby to results. While a player races, they are at the ordinary table. */

import { boot } from "../../lib/boot.js";
import { byId, el, fill } from "../../lib/dom.js";
import { formatClock } from "../../lib/format.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { ApiError, api } from "../../net/api.js";
import { linkButton } from "../../widgets/buttons.js";
import { reportButton } from "../../widgets/report-name.js";
import { message, showScreen } from "../../widgets/screen-states.js";
import { toast } from "../../widgets/toast.js";
import { countdown } from "./countdown.js";
import { RaceFeed } from "./feed.js";
import { lobby } from "./lobby.js";
import { progress } from "./progress.js";
import { quickWait } from "./quick-match.js";
import { results } from "./results.js";

/** @import {Race} from "./feed.js" */
/**
 * Each phase is built once and then updated, so that a push takes away no focus.
 * @typedef {{parts: HTMLElement[], update?: (race: Race) => void, tick?: () => void}} Phase
 * @typedef {(feed: RaceFeed, race: Race) => Phase} View
 */

const VIEWS = { waiting: lobby, countdown, running: progress, finished: results };
const TICK_MS = 200;

const content = el("div", { class: "screen stack", tabindex: -1 });
const feed = new RaceFeed(boot.race, {
  onRace,
  onStatus(online) {
    byId("connection").textContent = online ? "" : gettext("Reconnecting…");
    content.dataset.live = String(online);
  },
});
/** @type {string[]} */
let others = [];
const report = reportButton(
  () => others,
  () => ({ race: boot.race }),
);
/** @type {Phase | undefined} */
let phase;

/** @type {(race: Race, before: Race | null) => void} */
function onRace(race, before) {
  const racing =
    race.status === "running" && race.seats.some((seat) => seat.you && seat.status === "playing");
  if (racing && race.game) {
    feed.close();
    // Replacing the page keeps Back from bouncing the player straight to the table again.
    return location.replace(`/games/${race.game}`);
  }
  if (race.status !== before?.status) {
    const hadFocus = content.contains(document.activeElement);
    phase = (race.quick && race.status === "waiting" ? quickWait : VIEWS[race.status])(feed, race);
    fill(content, phase.parts, race.status !== "countdown" && el("div", null, report));
    byId("terms").textContent = termsOf(race);
    if (hadFocus) content.focus({ preventScroll: true });
    if (before) scrollTo(0, 0);
  }
  others = race.seats.flatMap(({ name, you, kind }) => (you || kind === "computer" ? [] : name));
  report.hidden = !others.length;
  phase?.update?.(race);
  phase?.tick?.();
}

/** @param {Race} race */
function termsOf({ draw, time_limit }) {
  const minutes = time_limit / 60;
  const limit = Number.isInteger(minutes)
    ? interpolate(ngettext("%(minutes)s minute", "%(minutes)s minutes", minutes), { minutes })
    : formatClock(time_limit);
  return `${interpolate(gettext("Draw %(draw)s"), { draw })} · ${limit}`;
}

showScreen(byId("screen"), async () => {
  try {
    /** @type {Race} */
    const race = await api("GET", `/races/${feed.id}`);
    feed.connect();
    feed.receive(race);
    // Opening the socket also claims the seat, but websockets may be blocked.
    if (race.seats.some((seat) => seat.you && seat.awaited)) feed.send("join").catch(() => {});
    if (location.hash === "#join") {
      history.replaceState(null, "", location.pathname); // so that a reload after Leave takes no seat
      feed.send("join").catch((error) => toast(error.message));
    }
    return content;
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== "not_found") throw error;
    return message({
      cards: ["back", "JC", "back"],
      title: gettext("There is no such race"),
      text: gettext("Perhaps the link was not copied whole. Ask for it again, or start a race of your own."),
      actions: [linkButton(gettext("Start your own race"), "/races", { kind: "primary" })],
    });
  }
});
setInterval(() => phase?.tick?.(), TICK_MS);
