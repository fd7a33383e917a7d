// The bar above the board, and the tool buttons.

import { rankMark } from "../board/labels.js";
import { cardsHome, RANKS, rankAbove, tallyOf } from "../game/rules.js";
import { rulesTitle } from "../lib/boot.js";
import { byId, el, fill, setText } from "../lib/dom.js";
import { formatSigned, gettext, interpolate } from "../lib/i18n.js";
import { defaultTitle } from "../modes/registry.js";

/** @import {GameSession} from "./session/game-session.js" */

/** Empty while the mode is loading. */
function kindOf(/** @type {GameSession} */ { game, mode, isUnprovenDeal }) {
  const title = mode ? (mode.title?.(game) ?? defaultTitle(game)) : "";
  if (title !== null) return title;
  if (game.seed === null) return gettext("Custom deal");
  if (game.winnable) return gettext("Winnable deal");
  return isUnprovenDeal ? gettext("Any deal") : gettext("Seeded deal");
}

/** Such as "Ada’s game · Any deal · Draw 3". */
export function titleOf(/** @type {GameSession} */ session) {
  const { owner, table, game } = session;
  const whose = owner && interpolate(gettext("%(name)s’s game"), { name: `\u2068${owner}\u2069` });
  const draw = interpolate(gettext("Draw %(count)s"), { count: table.draw });
  return [whose, rulesTitle(game), kindOf(session), draw].filter(Boolean).join(" · ");
}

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
    Object.assign(byId("table").dataset, { access, saved: !outbox.waiting, version, status });
    setText("kind", titleOf(session));
    byId("watching").hidden = access !== "watch" || Boolean(gone);
    setText("home", String(cardsHome(screen.board.table ?? session.table)));
    setText("tally-sum", formatSigned(tallyOf(screen.board.table ?? session.table)));
    byId("coached").hidden = !game.assisted;
    for (const id of ["undo", "take-back"]) enable(id, canMove && Boolean(history.position.before));
    enable("redo", canMove && history.undone.length > 0);
    for (const id of ["what-can-move", "more-help"]) enable(id, canMove);
    for (const id of ["hint", "can-i-win"]) {
      enable(id, session.canAskCoach);
      byId(id).hidden = Boolean(session.mode?.hidesCoach);
    }
  });
  byId("undo").addEventListener("click", () => screen.session?.undo());
  byId("redo").addEventListener("click", () => screen.session?.redo());
  byId("take-back").addEventListener("click", () => screen.session?.takeBack());
}
