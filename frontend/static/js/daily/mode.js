// What the daily deal adds to the table: its date, a warning before the coach, and the result to share.

import { today } from "../lib/device-clock.js";
import { el, fill, icon, loadStyles } from "../lib/dom.js";
import { formatDay } from "../lib/format.js";
import { gettext, interpolate, ngettext } from "../lib/i18n.js";
import { api } from "../net/api.js";
import { resignFor } from "../table/resign-dialog.js";
import { confirmDialog } from "../widgets/dialog.js";
import { midnightCountdown, onNewDay } from "./midnight.js";
import { placeText } from "./rank-text.js";
import { readyToShare } from "./share-result.js";

/** @import {Game} from "../net/outbox.js" */
/** @import {Handle} from "../table/mode-handles.js" */

/** @param {Handle} table */
export function attach({ sitting, signal, strip, onChange, onPanel, redrawPanel, beforeCoach }) {
  const date = sitting.game.daily ?? "";
  /** @type {ReturnType<typeof aftermath> | undefined} */
  let ending;

  loadStyles("daily/mode.css").then(() => {
    if (signal.aborted) return;
    let shown = "";
    // A merge of two players can unrank an attempt, and so can the closing of its board.
    function showStanding() {
      const standing = standingOf(sitting.game);
      if (standing !== shown) fill(strip, dateLine(date, standing, sitting.game.ranked));
      shown = standing;
    }
    showStanding();
    onChange(showStanding);
  });

  beforeCoach(() => {
    if (!sitting.game.ranked || sitting.game.assisted) return true;
    return confirmDialog({
      title: gettext("Use the coach?"),
      text: gettext(
        "This is your ranked attempt. The coach sees the face-down cards, so a coached result ranks below all the others.",
      ),
      confirm: gettext("Use the coach"),
    });
  });

  async function resignAndReview() {
    const text = gettext("The game ends at %(home)s cards home. The review shows how the deal is won.");
    if (await resignFor(sitting, interpolate(text, { home: sitting.home })))
      location.assign(`/games/${sitting.game.id}/review`);
  }

  onPanel(({ kind, body, addAction }) => {
    if (kind === "stuck" && sitting.canMove)
      addAction({ label: gettext("Resign and review"), icon: "review", run: resignAndReview });
    if (kind !== "end" || sitting.access !== "own") return;
    ending ??= aftermath(sitting.game, signal);
    const next =
      date < today()
        ? el("a", { href: "/daily" }, gettext("A new daily deal is ready"))
        : [gettext("Next deal in"), " ", ending.countdown];
    fill(body, el("div", { class: "daily-after" }, ending.standing, el("p", null, next)));
    addAction({
      label: gettext("See the board"),
      icon: "list",
      href: `/daily/${date}#results`,
      primary: true,
    });
    addAction({ label: gettext("Share"), icon: "share", run: ending.share, primary: true });
  });
  onNewDay(redrawPanel, signal);
}

const standingOf = (/** @type {Game} */ { ranked, late }) =>
  ranked ? gettext("Ranked") : late ? gettext("Board closed") : gettext("Unranked");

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
 * @param {Game} game
 * @param {AbortSignal} signal
 */
function aftermath(game, signal) {
  const standing = el("p");
  Promise.all([api("GET", `/daily/${game.daily}/board`), api("GET", `/me?today=${today()}`)]).then(
    ([board, { streak }]) => {
      const days = ngettext("Streak: %(count)s day.", "Streak: %(count)s days.", streak.current);
      const run = streak.current > 0 && interpolate(days, { count: streak.current });
      fill(standing, game.ranked && placeText(board), " ", run);
    },
    () => standing.remove(), // the board's own page says why
  );
  return { standing, countdown: midnightCountdown(signal), share: readyToShare(game) };
}
