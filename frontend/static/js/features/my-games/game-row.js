/** One game in Games. */

import { rulesTitle } from "../../lib/boot.js";
import { el, icon } from "../../lib/dom.js";
import { formatClock, formatMoment, formatMoves, isolated } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { listTitle } from "../../modes/lists.js";
import { actionButton, linkButton } from "../../widgets/buttons.js";
import { cardPicture } from "../../widgets/card-picture.js";
import { meter } from "../../widgets/figures.js";
import { assistedBadge, stateWords } from "../../widgets/standing.js";
import { startGame } from "../../widgets/start-game.js";

/** @import {Mode} from "../../../../types/modes.js" */
/** @import {Access, Game} from "../../net/outbox.js" */

/**
 * @param {Game} game
 * @param {Mode} mode
 * @param {Access | undefined} shared for someone else's game
 * @param {() => unknown} togglePutAway
 */
export function gameRow(game, mode, shared, togglePutAway) {
  const { draw, home, foundations } = game.table;
  const about = `game-${game.id}`;
  const [fullest] = Object.values(foundations).sort((a, b) => b.length - a.length);
  const times = { when: formatMoment(game.played_at), time: formatClock(game.seconds) };
  const facts = [
    shared?.owner && interpolate(gettext("%(name)s’s game"), { name: isolated(shared.owner) }),
    rulesTitle(game),
    interpolate(gettext("Draw %(draw)s"), { draw }),
    interpolate(gettext("%(home)s of 52 home"), { home }),
    formatMoves(game.card_moves),
  ];
  return el(
    "li",
    { class: "game-row" },
    cardPicture(fullest[0]),
    el(
      "div",
      { class: "game-facts" },
      el("div", { class: "row" }, el("h3", { id: about }, listTitle(game, mode)), badges(game, mode)),
      el("p", null, facts.filter(Boolean).join(" · ")),
      game.status === "playing" && meter(home / 52),
      el("p", { class: "muted" }, interpolate(gettext("%(when)s · %(time)s played"), times)),
    ),
    el(
      "div",
      { class: "row" },
      shared ? guestAction(game, shared, about) : actions(game, mode, about, togglePutAway),
    ),
  );
}

/** @type {(game: Game, mode: Mode) => (HTMLElement | false | "")[]} */
function badges(game, mode) {
  const { state } = game;
  const notes = [
    state !== "playing" && state !== "won" && stateWords(state),
    ...(mode.badges?.(game) ?? []),
    assistedBadge(game),
  ];
  return [
    state === "won" && el("span", { class: "badge brass" }, icon("trophy"), stateWords(state)),
    ...notes.map((note) => note && el("span", { class: "badge" }, note)),
  ];
}

/** @type {(game: Game, shared: Access, about: string) => HTMLElement} */
function guestAction({ id, status }, { access }, about) {
  const table = `/games/${id}`;
  if (status !== "playing") return linkButton(gettext("Open"), table, { symbol: "cards", about });
  return access === "watch"
    ? linkButton(gettext("Watch"), table, { symbol: "eye", about })
    : linkButton(gettext("Resume"), table, { symbol: "play", about });
}

/**
 * @param {Game} game
 * @param {Mode} mode
 * @param {string} about The id of the row's title.
 * @param {() => unknown} togglePutAway
 */
function actions(game, mode, about, togglePutAway) {
  const [playing, table] = [game.status === "playing", `/games/${game.id}`];
  const [may, links] = [game.may.own, mode.rowLinks?.(game) ?? []];
  const putAwayLabel = game.put_away ? gettext("Bring back") : gettext("Put away");
  return [
    playing && linkButton(gettext("Resume"), table, { symbol: "play", about }),
    ...links.map(({ label, href, icon }) => linkButton(label, href, { symbol: icon, about })),
    !playing &&
      may.includes("review") &&
      linkButton(gettext("Review"), `${table}/review`, { symbol: "review", about }),
    may.includes("retry") &&
      actionButton(gettext("Retry"), () => startGame({ retry: game.id }), { symbol: "retry", about }),
    (game.put_away || (playing && may.includes("put_away") && !mode.hidesPutAway)) &&
      actionButton(putAwayLabel, togglePutAway, { about }),
  ];
}
