// The end of a round: who went out, the points counted up, the totals, and what comes next.

import { animationScale } from "../../board/board.js";
import { dropConfetti } from "../../board/celebration.js";
import { byId, el, fill, icon, setText } from "../../lib/dom.js";
import { isolated } from "../../lib/format.js";
import { formatSigned, gettext, interpolate } from "../../lib/i18n.js";
import { linkButton } from "../../widgets/buttons.js";
import { scoreTable } from "../../widgets/score-table.js";
import { afterPractice } from "../races/practice.js";
import { colourOf, matchHeadline } from "../races/seats.js";
import { roundName } from "./bar.js";
import { hasLeft } from "./seat-tag.js";

/** @import {DemonScreen, Match} from "./screen.js" */

/** The last card lands, and fingers stop, before the panel covers the table. */
const PAUSE_MS = 550;
const COUNT_MS = 700;

/** @type {(race: Pick<Match, "seats" | "seat">, out: number | null) => string} */
export function roundHeadline({ seats, seat }, out) {
  if (out === null) return gettext("Nobody went out");
  if (out === seat) return gettext("You went out!");
  return interpolate(gettext("%(name)s went out!"), { name: isolated(seats[out].name) });
}

/** Whether the round, or the match if it is over, went to this player. */
export const isTriumph = (/** @type {Match} */ { status, round, seats, seat }) =>
  seat !== null && (status === "finished" ? seats[seat].place === 1 : round.out === seat);

/** @type {(match: Match, seat: number) => number} Until the server gives the places, the one that it would give now. */
export function placeOf({ seats }, seat) {
  const own = seats[seat];
  const ahead = seats.filter((other) =>
    hasLeft(other) === hasLeft(own) ? other.total > own.total : hasLeft(own),
  );
  return own.place ?? 1 + ahead.length;
}

/** @type {(from: number, to: number, turn: number) => HTMLElement} A figure that counts up when its turn comes. */
function counting(from, to, turn) {
  const figure = el("span", null, formatSigned(to));
  const length = COUNT_MS * animationScale();
  const start = performance.now() + PAUSE_MS * animationScale() + turn * length;
  function step() {
    const done = Math.max(0, Math.min(1, (performance.now() - start) / length));
    figure.textContent = formatSigned(Math.round(from + (to - from) * done) || 0);
    if (done < 1) requestAnimationFrame(step);
  }
  if (length && !document.hidden) step();
  return figure;
}

function scoresOf(/** @type {Match} */ match) {
  const order = [...match.seats.keys()].sort((a, b) => placeOf(match, a) - placeOf(match, b));
  const rows = order.map((index) => {
    const [seat, { home, reserve, points }] = [match.seats[index], match.round.tables[index]];
    const counts = interpolate(gettext("%(home)s home, %(reserve)s in reserve"), {
      home,
      reserve: reserve.count,
    });
    return {
      rank: placeOf(match, index),
      name: seat.name,
      you: index === match.seat,
      notes: [hasLeft(seat) ? gettext("Left the match") : counts],
      cells: [counting(0, points, 0), counting(seat.total - points, seat.total, 1)],
    };
  });
  const table = scoreTable(roundName(match), [gettext("Points"), gettext("Total")], rows);
  for (const [row, index] of order.entries()) {
    table.tBodies[0].rows[row].classList.add(colourOf(match, match.seats[index]));
  }
  return table;
}

function celebrate() {
  const confetti = el("div", { class: "confetti" });
  byId("table").append(confetti);
  for (let count = 0; count < 30; count++) dropConfetti(confetti, innerWidth, innerHeight, 0.5);
  const falling = confetti.getAnimations({ subtree: true });
  Promise.allSettled(falling.map(({ finished }) => finished)).then(() => confetti.remove());
}

export function connectRoundEnd(/** @type {DemonScreen} */ screen) {
  const panel = byId("panel");
  let timer = 0;

  function open() {
    const { match } = screen;
    const result = match.practice ? roundHeadline(match, match.round.out) : matchHeadline(match);
    const results = match.practice
      ? [afterPractice(), linkButton(gettext("Read the rules"), "/help/racing-demon", { symbol: "help" })]
      : linkButton(gettext("See the results"), `/races/${match.id}`, { kind: "primary", symbol: "chart" });
    const title = el("h2", { id: "panel-title" }, result || roundHeadline(match, match.round.out));
    const rule =
      match.round.out === null
        ? gettext("Nobody scored for a minute.")
        : gettext("A card home is +1, and a card left in the reserve is −2.");
    fill(
      panel,
      el(
        "div",
        { class: "panel-head" },
        icon(result ? "trophy" : match.round.out === null ? "clock" : "flame"),
        title,
      ),
      el(
        "p",
        { id: "panel-text" },
        result && !match.practice ? `${roundName(match)}: ${roundHeadline(match, match.round.out)}` : rule,
      ),
      scoresOf(match),
      el("div", { class: "panel-actions" }, result ? results : el("p", { id: "next-deal", role: "timer" })),
    );
    timer = setTimeout(() => {
      panel.hidden = false;
      // Between rounds the focus stays on its pile, ready for the next deal.
      if (result) panel.focus();
      if (isTriumph(match) && animationScale()) celebrate();
    }, PAUSE_MS * animationScale());
  }

  screen.onChange(({ kind }) => {
    const { match, feed } = screen;
    if (kind === "deal" || kind === "end") clearTimeout(timer);
    if (kind === "deal") panel.hidden = true;
    if (kind === "end") open();
    if (!match.round.over || !document.getElementById("next-deal")) return;
    const seconds = Math.max(1, feed.secondsUntil(match.round.next_at));
    const values = { number: match.round.number + 1, seconds };
    setText("next-deal", interpolate(gettext("Round %(number)s starts in %(seconds)s"), values));
  });
}
