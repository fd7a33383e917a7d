// The table of a match, for players and spectators. It shows the countdown too, so that no time is lost at the deal.

import { boot } from "../../lib/boot.js";
import { byId, el, fill, setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { ApiError, api } from "../../net/api.js";
import { RaceFeed } from "../races/feed.js";
import { reactions } from "../races/reactions.js";
import { connectBar } from "./bar.js";
import { connectMenu } from "./menu.js";
import { connectPractice } from "./practice.js";
import { connectRoundEnd } from "./round-end.js";
import { DemonScreen } from "./screen.js";
import { connectSounds } from "./sounds.js";
import { connectSpeech } from "./speech.js";
import { connectWaiting } from "./waiting.js";

/** @import {Race} from "../races/feed.js" */
/** @import {Match} from "./screen.js" */

const POLL_MS = 1000;
const PARTS = [connectMenu, connectRoundEnd, connectSpeech, connectSounds, connectPractice, connectWaiting];

/** @type {DemonScreen | undefined} */
let screen;
let live = false;
let answered = true;
let countdownTimer = 0;

const feed = new RaceFeed(boot.race, {
  onRace,
  onStatus(online) {
    live = online;
    byId("table").dataset.live = String(online);
  },
});

function onRace(/** @type {Race} */ race) {
  if (race.kind !== "demon" || (!race.round && race.status !== "countdown")) return toRacePage();
  if (!race.round) return countDown();
  const match = /** @type {Match} */ (race);
  if (!screen) {
    byId("starts").remove();
    screen = new DemonScreen(feed, match);
    connectBar(screen, () => live || answered);
    for (const connect of PARTS) connect(screen);
  }
  screen.receive(match);
}

function countDown() {
  clearTimeout(countdownTimer);
  if (screen) return;
  byId("starts").hidden = false;
  setText("seconds", String(feed.secondsUntil(feed.race?.starts_at) || gettext("Go!")));
  countdownTimer = setTimeout(countDown, 200);
}

function toRacePage() {
  feed.close();
  location.replace(`/races/${feed.id}`);
}

/** Rivals' moves cannot wait for the socket, which may be slow to open or blocked. */
async function pollWithoutSocket() {
  try {
    if (!live) feed.receive(await api("GET", `/races/${feed.id}`));
    answered = true;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!error.temporary) return toRacePage();
    answered = false;
    if (!screen) fill(byId("message"), el("p", null, `${error.message} ${gettext("Trying again…")}`));
  }
  setTimeout(pollWithoutSocket, POLL_MS);
}

const { line, button } = reactions(feed, { spoken: false });
byId("urgent").before(line, button);
feed.connect();
pollWithoutSocket();
