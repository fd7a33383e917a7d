// What a race adds to the table: the rivals, the time left, and the way to the results.

import { el, fill } from "../../lib/dom.js";
import { formatClock, isolated } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { resignAction } from "../../table/panels/resign-dialog.js";
import { rematch } from "./create.js";
import { RaceFeed } from "./feed.js";
import { reactions } from "./reactions.js";
import { firstWinner, headline, LAST_CALL_SECONDS, ownSeat } from "./seats.js";
import { seriesScore } from "./series.js";
import { rivalStrip } from "./strip.js";

/** @import {Race} from "./feed.js" */
/** @import {Handle, Panel} from "../../../../types/modes.js" */

/** @param {Handle} handle */
export function attach({ session, signal, strip, showMessage, setClock, onOutcome, onPanel, redrawPanel }) {
  const feed = new RaceFeed(session.game.race ?? "", {
    onRace,
    onStatus: (online) => strip.classList.toggle("stale", !online),
  });
  const rivals = el("div");
  const { line, button } = reactions(feed, { spoken: false });
  fill(strip, el("div", { class: "race-strip" }, rivals, line, button));
  let called = false;
  // The server times a race's moves by their arrival, and takes none after the deadline.
  session.holdsTurns = false;

  /** @type {(race: Race, before: Race | null) => void} */
  function onRace(race, before) {
    const own = session.access === "watch" ? undefined : ownSeat(race);
    if (own && feed.isWaiting(own)) return location.replace(`/races/${race.id}`);
    if (!before && own?.head_start && race.seats.some((seat) => feed.isWaiting(seat)))
      showMessage(
        interpolate(gettext("You have a head start of %(time)s."), { time: formatClock(own.head_start) }),
      );
    fill(rivals, rivalStrip(race));
    if (race.status !== before?.status) redrawPanel();
  }

  function secondsLeft() {
    const { race } = feed;
    const running = race?.status === "running";
    const seconds = running ? feed.secondsUntil(race.ends_at) : session.seconds;
    const lastCall = running && seconds <= LAST_CALL_SECONDS;
    strip.classList.toggle("last-call", lastCall);
    if (lastCall && !called && session.canMove) showMessage(lastCallText(race, seconds));
    called = lastCall;
    return seconds;
  }

  setClock(secondsLeft);
  onOutcome(({ kind }) => {
    const text = gettext("You keep the most cards home that you reached, and can watch the others finish.");
    if (kind === "stuck") return { newDeal: resignAction(session, text) };
    if (session.status === "ended") return { text: gettext("The race is over.") };
    // A player who clears the table may still be second.
    return session.status === "won" && session.access !== "watch"
      ? { title: gettext("Table cleared!"), note: "" }
      : null;
  });
  onPanel((panel) => panel.kind === "end" && addEnding(panel, feed, session.home));
  feed.connect();
  signal.addEventListener("abort", () => {
    feed.close();
    strip.classList.remove("stale", "last-call");
  });
}

/** @type {(race: Race, seconds: number) => string} */
function lastCallText(race, seconds) {
  const winner = firstWinner(race);
  const text = winner
    ? gettext("%(name)s has won. You have %(time)s to bring more cards home.")
    : gettext("Last call: %(time)s left.");
  return interpolate(text, { name: isolated(winner?.name ?? ""), time: formatClock(seconds) });
}

/** @type {(panel: Panel, feed: RaceFeed, home: number) => void} */
function addEnding({ body, addAction }, feed, home) {
  const { race } = feed;
  const own = race?.seats.find((seat) => seat.you);
  const reached = gettext("You reached %(best)s cards home, and that is what counts.");
  const best = own && own.best > home && el("p", null, interpolate(reached, { best: own.best }));
  const href = `/races/${feed.id}`;
  if (race?.status !== "finished") {
    if (race) body.append(el("div", null, best, el("p", null, gettext("The others are still racing."))));
    return addAction({ label: gettext("Watch the race"), icon: "eye", href, primary: true });
  }
  const values = { place: own?.place ?? 0, all: race.seats.length };
  const place =
    values.place > 1 && interpolate(gettext("You finished in place %(place)s of %(all)s."), values);
  const news = el("p", { class: "panel-news" }, headline(race).title);
  body.append(el("div", null, news, place && el("p", null, place), best, seriesScore(race)));
  if (own) addAction({ label: gettext("Rematch"), icon: "retry", run: () => rematch(feed), primary: true });
  addAction({ label: gettext("See the results"), icon: "chart", href, primary: true });
}
