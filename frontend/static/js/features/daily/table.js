// What the daily deal adds to the table: its date, and its result.

import { monthOf } from "../../lib/days.js";
import { today } from "../../lib/device-clock.js";
import { el, fill, icon } from "../../lib/dom.js";
import { formatDay } from "../../lib/format.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { openSocket } from "../../net/socket.js";
import { resignAction } from "../../table/panels/resign-dialog.js";
import { countBadge, whyNotCounted } from "../../widgets/standing.js";
import { midnightCountdown, onNewDay } from "./midnight.js";
import { againstPar, parText } from "./par-text.js";
import { rankText } from "./rank-text.js";
import { nextTrophyText } from "./trophy.js";

/** @import {Game} from "../../net/outbox.js" */
/** @import {Handle} from "../../../../types/modes.js" */

/** @param {Handle} handle */
export function attach({ session, signal, strip, onChange, onOutcome, onPanel, redrawPanel }) {
  const date = session.game.daily ?? "";
  /** @type {ReturnType<typeof endPanelParts> | undefined} */
  let ending;

  let shown = "";
  // A merge, the operator or the board's closing can change whether an attempt counts.
  function showStanding() {
    const standing = standingOf(session.game);
    if (standing !== shown) fill(strip, dateLine(date, standing, session.game.contests.daily === "counts"));
    shown = standing;
  }
  showStanding();
  onChange(showStanding);

  onOutcome(({ kind }) => {
    if (kind !== "stuck" || !session.game.competing) return null;
    const text = gettext("Your attempt ends at %(home)s cards home, and that result is final.");
    return { newDeal: resignAction(session, interpolate(text, { home: session.home })) };
  });
  onPanel(({ kind, body, addAction }) => {
    if (kind !== "end" || session.access !== "own") return;
    ending ??= endPanelParts(session, signal);
    ending.showStanding();
    const isPast = date < today();
    const next = !isPast && el("p", { class: "muted" }, gettext("Next deal in"), " ", ending.countdown);
    body.prepend(el("div", { class: "daily-end" }, ending.standing, ending.par, ending.goal, next));
    if (isPast)
      addAction({ label: gettext("Today’s deal"), icon: "calendar", href: "/daily", primary: true });
    addAction({
      label: gettext("See the board"),
      icon: "list",
      href: `/daily/${date}#results`,
      primary: true,
    });
  });
  onNewDay(redrawPanel, signal);
}

const standingOf = (/** @type {Game} */ { contests, ranked, late }) =>
  [countBadge(contests.daily), ranked && late && gettext("Board closed")].filter(Boolean).join(" · ");

/** @type {(date: string, standing: string, ranked: boolean) => HTMLElement} */
function dateLine(date, standing, ranked) {
  const day = formatDay(date, { weekday: "short", day: "numeric", month: "long", year: "numeric" });
  return el(
    "p",
    { class: "daily-line" },
    icon("calendar"),
    el("time", { datetime: date }, day),
    el("b", { class: ranked && "ranked" }, standing),
  );
}

/**
 * Made once for a finished game, however often its panel is drawn.
 * @param {{game: Game}} session
 * @param {AbortSignal} signal
 */
function endPanelParts(session, signal) {
  const { game } = session;
  const standing = el("p", { class: "panel-news" });
  let [rank, run] = ["", ""];
  const showStanding = () => fill(standing, whyNotCounted(session.game.contests.daily) || rank, " ", run);
  /** @param {import("../../../../types/api").components["schemas"]["Board"]} board */
  function showRank(board) {
    rank = rankText(board);
    showStanding();
  }
  // The daily page shows any error. The socket keeps the rank true while others finish.
  Promise.all([api("GET", `/daily/${game.daily}/board`), api("GET", `/me?today=${today()}`)]).then(
    ([board, { streak }]) => {
      const days = ngettext("Streak: %(count)s day.", "Streak: %(count)s days.", streak.current);
      run = streak.current > 0 ? interpolate(days, { count: streak.current }) : "";
      showRank(board);
      if (!board.you || signal.aborted) return;
      const socket = openSocket(`/ws/daily/${game.daily}`, { onPush: (message) => showRank(message.board) });
      signal.addEventListener("abort", socket.close);
    },
    () => {},
  );
  const par = el("p", { hidden: true });
  api("GET", `/daily/${game.daily}`).then(
    (answer) => {
      if (!answer.par) return;
      const against = againstPar(game, answer.par);
      fill(par, parText(answer.par), against && ` · ${against}`);
      par.hidden = false;
    },
    () => {},
  );
  const goal = el("p");
  if (game.status === "won")
    api("GET", `/daily?month=${monthOf(game.daily ?? "")}`).then(
      ({ trophy }) => fill(goal, nextTrophyText(trophy)),
      () => {},
    );
  return { standing, showStanding, par, goal, countdown: midnightCountdown(signal) };
}
