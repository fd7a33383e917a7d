/** A race's own page, from lobby to results. While a player races, they are at the ordinary table. */

import { boot } from "../../lib/boot.js";
import { byId, el, fill, setText } from "../../lib/dom.js";
import { difficultyNames, gettext, interpolate } from "../../lib/i18n.js";
import { ApiError, api } from "../../net/api.js";
import { linkButton } from "../../widgets/buttons.js";
import { reportButton } from "../../widgets/report-name.js";
import { message, showScreen } from "../../widgets/screen-states.js";
import { toast } from "../../widgets/toast.js";
import { countdown } from "./countdown.js";
import { RaceFeed } from "./feed.js";
import { kindOf } from "./kinds.js";
import { lobby } from "./lobby.js";
import { matchResults } from "./match-results.js";
import { progress } from "./progress.js";
import { quickWait } from "./quick-match.js";
import { reactions } from "./reactions.js";
import { results } from "./results.js";
import { ownSeat } from "./seats.js";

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
/** @type {View | undefined} */
let shownView;

/** @type {(race: Race) => string | false | undefined} Where this viewer should be instead, if anywhere. */
function tableFor(race) {
  const { table } = kindOf(race);
  if (table && ["countdown", "running"].includes(race.status)) return table(race);
  if (race.status !== "running") return false;
  const own = ownSeat(race);
  const racing = own?.status === "playing" && !feed.isWaiting(own);
  return racing && race.game !== null && `/games/${race.game}`;
}

/** @type {(race: Race) => View} */
function viewFor(race) {
  if (race.status === "waiting" && race.quick) return quickWait;
  if (race.status === "finished" && race.round) return matchResults;
  return race.status === "running" && ownSeat(race)?.status === "playing" ? countdown : VIEWS[race.status];
}

/** @type {(race: Race, before: Race | null) => void} */
function onRace(race, before) {
  if (leaveForTable(race)) return;
  const view = viewFor(race);
  if (view !== shownView) {
    const hadFocus = content.contains(document.activeElement);
    for (const dialog of document.querySelectorAll("dialog")) if (shownView === lobby) dialog.close();
    [shownView, phase] = [view, view(feed, race)];
    fill(content, phase.parts, view !== countdown && el("div", null, report));
    if (hadFocus) content.focus({ preventScroll: true });
    if (before) scrollTo(0, 0);
  }
  setText("race-kind", kindOf(race).title);
  document.title = `${kindOf(race).title} · Canfield`;
  setText("terms", termsOf(race));
  others = race.seats.flatMap(({ name, you, kind }) => (you || kind === "computer" ? [] : name));
  report.hidden = !others.length;
  phase?.update?.(race);
  phase?.tick?.();
}

/** @param {Race} race */
function leaveForTable(race) {
  const table = tableFor(race);
  if (!table) return false;
  feed.close();
  clearInterval(ticking);
  // Replacing the page keeps Back from bouncing the player straight to the table again.
  location.replace(table);
  return true;
}

/** @param {Race} race */
function termsOf(race) {
  const { difficulty, draw } = race;
  const terms = [
    difficulty && difficultyNames()[difficulty],
    interpolate(gettext("Draw %(draw)s"), { draw }),
  ];
  return [...terms, kindOf(race).length(race)].filter(Boolean).join(" · ");
}

showScreen(byId("screen"), async () => {
  try {
    /** @type {Race} */
    const race = await api("GET", `/races/${feed.id}`);
    const { line, button } = reactions(feed);
    fill(byId("reactions"), line, button);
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
// No push tells a waiting player that the head starts are over.
const ticking = setInterval(() => feed.race && !leaveForTable(feed.race) && phase?.tick?.(), TICK_MS);
