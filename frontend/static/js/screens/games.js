/** My games: those in progress and those finished, to resume, retry or review. */

import { api } from "../net/api.js";
import { actionButton, startGame } from "../ui/actions.js";
import { byId, el, icon } from "../ui/dom.js";
import { formatClock, formatDay, formatMoment, formatMoves, isolated } from "../ui/format.js";
import { linkButton } from "../ui/link-button.js";
import { cardPicture, meter } from "../ui/pieces.js";
import { message, showScreen, toTheTable } from "../ui/states.js";
import { gettext, interpolate } from "../ui/text.js";

/** @typedef {import("../../../types/api").components["schemas"]["Game"]} Game */
/** @typedef {import("../../../types/api").components["schemas"]["GameList"]} GameList */

const SERVER_SEED = /^[0-9a-f]{32}$/;

showScreen(byId("screen"), async () => {
  const [playing, finished] = await Promise.all([
    api("GET", "/games?status=playing"),
    api("GET", "/games?status=finished"),
  ]);
  if (playing.results.length + finished.results.length > 0) {
    return [shelf(gettext("In progress"), playing, 4), shelf(gettext("Finished"), finished)];
  }
  return message({
    cards: ["back", "JH", "back"],
    title: gettext("No games yet"),
    text: gettext("Every game you start is kept here, saved after each move."),
    actions: [toTheTable()],
  });
});

/**
 * @param {string} title
 * @param {GameList} firstPage
 * @param {number} [atFirst] How many to show before "Show more", so that a long shelf does not hide the next.
 */
function shelf(title, firstPage, atFirst = Infinity) {
  if (firstPage.results.length === 0) return null;
  let { results: held, next } = firstPage;
  const list = el("ul", { class: "game-list panel" }, held.splice(0, atFirst).map(row));
  const more = actionButton(gettext("Show more"), async () => {
    if (held.length === 0 && next) ({ results: held, next } = await api("GET", next));
    const rows = held.splice(0).map(row);
    list.append(...rows);
    rows[0]?.querySelector("a")?.focus();
    more.hidden = !next;
  });
  more.hidden = held.length === 0 && !next;
  return el("section", { class: "shelf stack" }, el("h2", null, title), list, more);
}

/** @param {Game} game */
function row(game) {
  const { draw, home, foundations } = game.table;
  const about = `game-${game.id}`;
  const [fullest] = Object.values(foundations).sort((a, b) => b.length - a.length);
  const times = { when: formatMoment(game.played_at), time: formatClock(game.seconds) };
  const facts = [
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
      el("div", { class: "row" }, el("h3", { id: about }, titleOf(game)), badges(game)),
      el("p", null, facts.join(" · ")),
      game.status === "playing" && meter(home / 52),
      el("p", { class: "muted" }, interpolate(gettext("%(when)s · %(time)s played"), times)),
    ),
    el("div", { class: "row" }, actions(game, about)),
  );
}

/** @param {Game} game */
function titleOf({ level, daily, race, seed }) {
  if (level) return interpolate(gettext("Level %(number)s"), { number: level });
  if (daily) return interpolate(gettext("Daily, %(date)s"), { date: formatDay(daily) });
  if (race) return gettext("Race");
  if (!seed || SERVER_SEED.test(seed)) return gettext("Free play");
  return interpolate(gettext("Seed “%(seed)s”"), { seed: isolated(seed) });
}

/** @param {Game} game */
function badges(game) {
  const notes = [
    game.status === "resigned" && gettext("Resigned"),
    game.status === "ended" && gettext("Out of time"),
    game.status === "playing" && game.stuck && gettext("No more moves"),
    game.ranked && gettext("Ranked"),
    game.assisted && gettext("Coached"),
  ];
  return [
    game.status === "won" && el("span", { class: "badge brass" }, icon("trophy"), gettext("Won")),
    ...notes.map((note) => note && el("span", { class: "badge" }, note)),
  ];
}

/**
 * A deal that is still competed on can be neither retried nor reviewed.
 * @param {Game} game
 * @param {string} about The id of the row's title.
 */
function actions(game, about) {
  const [playing, table] = [game.status === "playing", `/games/${game.id}`];
  return [
    playing && linkButton(gettext("Resume"), table, { kind: "primary", symbol: "play", about }),
    !playing && game.race && linkButton(gettext("Results"), `/races/${game.race}`, { symbol: "flag", about }),
    !playing &&
      !game.competing &&
      linkButton(gettext("Review"), `${table}/review`, { symbol: "review", about }),
    !game.competing &&
      actionButton(gettext("Retry"), () => startGame({ retry: game.id }), { symbol: "retry", about }),
  ];
}
