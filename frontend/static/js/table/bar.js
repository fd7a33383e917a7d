// Keeps the bar above the board, and the figures and tools below it, up to date.

import { rankMark } from "../board/labels.js";
import { cardsHome, RANKS, rankAbove, tallyOf } from "../game/rules.js";
import { rulesTitle } from "../lib/boot.js";
import { byId, el, fill, setText } from "../lib/dom.js";
import { difficultyNames, formatSigned, gettext, interpolate } from "../lib/i18n.js";
import { defaultTitle } from "../modes/registry.js";

/** @import {GameSession} from "./session/game-session.js" */

/** Empty while the mode is loading. */
function kindOf(/** @type {GameSession} */ { game, mode, isUnprovenDeal }) {
  const title = mode ? (mode.title?.(game) ?? defaultTitle(game)) : "";
  if (title !== null) return title;
  if (game.difficulty) return difficultyNames()[game.difficulty];
  if (game.seed === null) return gettext("Custom deal");
  if (game.winnable) return gettext("Winnable deal");
  return isUnprovenDeal ? gettext("Any deal") : gettext("Seeded deal");
}

/** Such as "Superior", "Draw 3" and "Ada’s game". A nickname goes last, since only it can be too long to show. */
function termsOf(/** @type {GameSession} */ { owner, table, game }) {
  const whose = owner && interpolate(gettext("%(name)s’s game"), { name: `\u2068${owner}\u2069` });
  const draw = interpolate(gettext("Draw %(count)s"), { count: table.draw });
  return [rulesTitle(game), draw, whose].filter(Boolean).join("\u00a0· ");
}

/** Such as "Any deal · Draw 3 · Ada’s game". */
export const titleOf = (/** @type {GameSession} */ session) =>
  [kindOf(session), termsOf(session)].filter(Boolean).join(" · ");

/** @type {(id: string, enabled: boolean) => void} It avoids `disabled`, which would drop the keyboard focus. */
function enable(id, enabled) {
  if (byId(id).getAttribute("aria-disabled") !== String(!enabled))
    byId(id).setAttribute("aria-disabled", `${!enabled}`);
}

/** Shows the base rank, and the ranks that follow it home. */
export function showBase(/** @type {string} */ rank) {
  const [base, ...rest] = [...RANKS].map((_, step) => rankMark(rankAbove(rank, step)));
  setText("base", base);
  fill(
    byId("order"),
    rest.flatMap((rank) => [el("span", null, rank), " "]),
  );
}

function showDeal(/** @type {GameSession} */ session) {
  showBase(session.table.base);
  if (session.mode) document.title = `${kindOf(session)} · ${gettext("Canfield solitaire")}`;
  byId("table").dataset.game = session.game.id;
}

/** @param {import("./table-screen.js").TableScreen} screen */
export function connectBar(screen) {
  screen.onChange(({ kind }, session) => {
    const { history, canMove, outbox, game, access, gone, version, status } = session;
    if (kind === "open" || kind === "mode") showDeal(session);
    Object.assign(byId("table").dataset, { access, saved: !outbox.unsaved, version, status });
    setText("kind-name", kindOf(session));
    setText("kind-terms", termsOf(session));
    byId("watching").hidden = access !== "watch" || Boolean(gone);
    setText("home", String(cardsHome(screen.board.table ?? session.table)));
    // Formatting a number is slow enough to delay a tap.
    if (session.table.rules.tally)
      setText("tally-sum", formatSigned(tallyOf(screen.board.table ?? session.table)));
    byId("coached").hidden = !game.assisted;
    enable("undo", canMove && Boolean(history.position.before));
    enable("hint", session.canAskCoach);
    byId("hint").hidden = Boolean(session.mode?.hidesCoach);
  });
  byId("undo").addEventListener("click", () => screen.session?.undo());
}
