// The bar above the board and the tools beside it: what game this is, the base rank and the cards home.

import { rankMark } from "../board/labels.js";
import { REDO, UNDO, undosToLastCardMove } from "../game/history.js";
import { cardsHome, RANKS, rankAbove } from "../game/rules.js";
import { byId, el, fill } from "../lib/dom.js";

import { gettext, interpolate } from "../lib/i18n.js";
import { board, onChange, stage } from "./table-screen.js";

/** @import {Game} from "../net/outbox.js" */
/** @import {Sitting} from "./game-session.js" */

/** The server's own seeds are 128 bits in hexadecimal. One of those that was never proven came from "any deal". */
export const isCasinoDeal = (/** @type {Game} */ game) =>
  !game.winnable && /^[0-9a-f]{32}$/.test(game.seed ?? "");

function kindOf(/** @type {Game} */ game) {
  if (game.level) return interpolate(gettext("Level %(number)s"), { number: game.level });
  if (game.daily) return gettext("Daily deal");
  if (game.race) return gettext("Race");
  if (game.winnable) return gettext("Winnable deal");
  return isCasinoDeal(game) ? gettext("Any deal") : gettext("Seeded deal");
}

const drawOf = (/** @type {Game} */ game) =>
  interpolate(gettext("Draw %(count)s"), { count: game.table.draw });

/** Whose game it is, unless it is the player's own; then its kind and its draw. */
export function titleOf(/** @type {Sitting} */ { game, owner }) {
  const whose = owner && interpolate(gettext("%(name)s’s game"), { name: `\u2068${owner}\u2069` });
  return [whose, kindOf(game), drawOf(game)].filter(Boolean).join(" · ");
}

export const undo = () => stage.sitting?.play([UNDO]);
export const redo = () => stage.sitting?.play([REDO]);
export const takeBack = () =>
  stage.sitting?.play(Array(undosToLastCardMove(stage.sitting.history)).fill(UNDO));

/** @type {(id: string, text: string) => void} */
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @type {(id: string, enabled: boolean) => void} Not `disabled`, which would take the focus away mid-press. */
function enable(id, enabled) {
  if (byId(id).getAttribute("aria-disabled") !== String(!enabled))
    byId(id).setAttribute("aria-disabled", `${!enabled}`);
}

function introduce(/** @type {Sitting} */ { game, table }) {
  const [base, ...rest] = [...RANKS].map((_, step) => rankMark(rankAbove(table.base, step)));
  write("base", base);
  fill(
    byId("order"),
    rest.flatMap((rank) => [el("span", null, rank), " "]),
  );
  document.title = `${kindOf(game)} · ${gettext("Canfield solitaire")}`;
  byId("table").dataset.game = game.id;
}

onChange(({ kind }, sitting) => {
  const { history, canMove, outbox, game, access, gone } = sitting;
  const { dataset } = byId("table");
  if (kind === "open") introduce(sitting);

  Object.assign(dataset, {
    access,
    saved: !outbox.waiting,
    version: sitting.version,
    status: sitting.status,
  });
  write("kind", titleOf(sitting));
  byId("watching").hidden = access !== "watch" || Boolean(gone);
  write("home", String(cardsHome(board.table ?? sitting.table)));
  byId("coached").hidden = !game.assisted;
  for (const id of ["undo", "take-back"]) enable(id, canMove && Boolean(history.position.before));
  enable("redo", canMove && history.undone.length > 0);
  for (const id of ["hint", "outlook"]) enable(id, canMove);
});

byId("undo").addEventListener("click", undo);
byId("redo").addEventListener("click", redo);
byId("take-back").addEventListener("click", takeBack);
