/** Before a race: who is here, the invitation, and the start. */

import { boot } from "../../lib/boot.js";
import { el, fill, icon, iconButton } from "../../lib/dom.js";
import { isolated } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { nameQuestion, openNickname } from "../../player/nickname-dialog.js";
import { codeCard } from "../../sharing/code-card.js";
import { linkCard } from "../../sharing/link-card.js";
import { actionButton, clickHandler } from "../../widgets/buttons.js";
import { shareText } from "../../widgets/clipboard.js";
import { nickname } from "../../widgets/score-table.js";
import { prefetchTable } from "./create.js";
import { openComputers, openHandicaps, openTerms } from "./hosting.js";
import { handicapNote, kindOf } from "./kinds.js";
import { practiceButton } from "./practice.js";
import { colourOf, hasRecording, kindNote, symbolOf } from "./seats.js";
import { seriesScore } from "./series.js";
import { suggestion } from "./suggestion.js";

/** @import {Race, RaceFeed, Seat} from "./feed.js" */
/** @import {View} from "./race-page.js" */

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1?\]|0\.0\.0\.0)$/;

/** @type {View} */
export function lobby(feed, first) {
  const { id, url, code } = first;
  const kind = kindOf(first);
  /** @type {(open: (feed: RaceFeed, race: Race) => void) => () => void} */
  const opening = (open) => () => open(feed, feed.race ?? first);
  const main = {
    join: actionButton(gettext("Take a seat"), () => feed.send("join"), { kind: "primary", symbol: "user" }),
    start: actionButton(kind.start, () => feed.send("start"), {
      kind: "primary",
      symbol: "flag",
    }),
    invite: actionButton(gettext("Send the link"), () => shareText({ url }), {
      kind: "primary",
      symbol: "share",
    }),
  };
  const hosting = {
    computer: actionButton(gettext("Add a computer"), opening(openComputers), { symbol: "computer" }),
    handicaps: actionButton(kind.handicap.title, opening(openHandicaps), { symbol: "scales" }),
    terms: actionButton(gettext("Options"), opening(openTerms), { symbol: "settings" }),
  };
  const own = {
    rename: actionButton(gettext("Change nickname"), openNickname, { kind: "quiet" }),
    leave: actionButton(gettext("Leave"), () => feed.send("leave"), { kind: "quiet" }),
  };
  const learn = practiceButton(id);
  const buttons = { ...main, ...hosting, ...own };
  const [suggested, series] = [suggestion(feed), el("div")];
  const [count, chairs] = [el("span", { class: "badge" }), el("ul", { class: "chairs" })];
  const statusLine = el("p", { role: "status", tabindex: -1 });
  const room = el(
    "section",
    { class: "lobby panel felt stack" },
    code && codeCard(code, url),
    suggested.element,
    el("div", { class: "row lobby-actions" }, Object.values(main), statusLine),
    learn,
    el("div", { class: "row spread" }, el("h2", null, gettext("At the table")), count),
    chairs,
    series,
    el("div", { class: "lobby-hosting" }, Object.values(hosting)),
    el("div", { class: "row spread lobby-own" }, Object.values(own)),
  );
  const invitation = el(
    "section",
    { class: "panel stack" },
    el("h2", null, gettext("Invite friends")),
    el("p", { class: "muted" }, gettext("Anyone with this link can join or watch. Nobody needs an account.")),
    linkCard({ url, qr: `/api/v1/races/${id}/qr`, local_only: LOOPBACK.test(new URL(url).hostname) }),
  );
  prefetchTable().catch(() => {}); // it only saves time

  let [hadSeat, unseated, seatsShown] = [false, false, ""];

  /** @param {Race} race */
  function update(race) {
    const { seats } = race;
    const seated = seats.some((seat) => seat.you);
    const showsNickname = seats.some((seat) => seat.you && !seat.named_by_club);
    const focused = room.contains(document.activeElement) ? document.activeElement : null;
    const full = seats.length >= race.most_seats;
    unseated = !seated && (unseated || hadSeat);
    if (showsNickname && !hadSeat) chairs.before(nameQuestion());
    hadSeat = seated;
    buttons.join.hidden = seated || full;
    buttons.invite.hidden = !seated || seats.length > 1;
    buttons.start.hidden = !race.can_start;
    buttons.rename.hidden = !showsNickname;
    buttons.leave.hidden = !seated;
    learn.hidden = !(seated && race.kind === "demon" && boot.new_to_demon);
    for (const button of Object.values(hosting)) button.hidden = !race.can_remove;
    buttons.computer.hidden ||= full;
    buttons.handicaps.hidden ||= hasRecording(race);
    suggested.update(race);
    if (focused?.closest("[hidden]")) statusLine.focus();
    count.textContent = interpolate(gettext("%(taken)s of %(all)s seats"), {
      taken: seats.length,
      all: race.most_seats,
    });
    const text = [unseated && gettext("You no longer have a seat."), statusText(race)]
      .filter(Boolean)
      .join(" ");
    if (statusLine.textContent !== text) statusLine.textContent = text;
    if (seatsShown === JSON.stringify([seats, race.can_remove])) return;
    seatsShown = JSON.stringify([seats, race.can_remove]);
    if (chairs.contains(document.activeElement)) statusLine.focus();
    fill(
      chairs,
      seats.map((seat) => chair(feed, race, seat)),
    );
    fill(series, seriesScore(race));
  }
  return { parts: [el("div", { class: "columns" }, room, invitation)], update };
}

/** @param {Race} race */
function statusText({ seats, can_start, most_seats }) {
  const present = seats.filter((seat) => !seat.awaited).length;
  const host = seats.find((seat) => seat.host);
  if (!seats.some((seat) => seat.you)) {
    return seats.length >= most_seats
      ? gettext("Every seat is taken, but you can stay and watch.")
      : gettext("Take a seat to race, or stay as you are to watch.");
  }
  if (seats.length < 2) return gettext("A race needs at least two players.");
  if (present < 2) return gettext("Nobody else has come to the rematch yet.");
  if (!can_start && host)
    return interpolate(gettext("Waiting for %(name)s to start."), { name: isolated(host.name) });
  const go = host?.you
    ? interpolate(gettext("%(count)s are seated. Start when everyone is here."), { count: present })
    : gettext("The host has left, so you can start the race.");
  return present < seats.length
    ? `${go} ${gettext("Anyone who has not come by then loses their seat.")}`
    : go;
}

/** @type {(feed: RaceFeed, race: Race, seat: Seat) => HTMLElement} */
function chair(feed, race, seat) {
  const label = interpolate(gettext("Remove %(name)s"), { name: isolated(seat.name) });
  const remove = clickHandler(() => feed.change("DELETE", `/seats/${seat.id}`));
  const away = seat.awaited ? gettext("Not here yet") : !seat.online && gettext("Offline");
  const notes = [seat.you && gettext("You"), seat.host && gettext("Host"), kindNote(seat)];
  const remarks = [...notes, away].filter(Boolean).join(" · ");
  const handicap = handicapNote(race, seat);
  return el(
    "li",
    { class: `chair ${colourOf(race, seat)} ${seat.online ? "" : "away"}` },
    el("span", { class: "token" }, icon(seat.online ? symbolOf(seat) : "offline")),
    el(
      "div",
      null,
      nickname(seat.name),
      " ",
      (remarks || !handicap) && el("small", null, remarks || gettext("Ready")),
      handicap && el("small", { class: "chair-handicap" }, handicap),
    ),
    race.can_remove && !seat.you && iconButton("close", label, remove),
  );
}
