/** A club's results on one date. A row opens that member's game. */

import { movesOf } from "../../game/history.js";
import { layOut } from "../../game/rules.js";
import { addDays } from "../../lib/days.js";
import { today } from "../../lib/device-clock.js";
import { el, icon, iconButton } from "../../lib/dom.js";
import { formatDay, isolated } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { openReplay } from "../../replay/replay-dialog.js";
import { actionButton, clickHandler, linkButton } from "../../widgets/buttons.js";
import { assistedBadge, stateWords, whyNotCounted } from "../../widgets/standing.js";
import { startGame } from "../../widgets/start-game.js";
import { againstPar, parText } from "../daily/par-text.js";
import { copyButton, keyed, shortTable, steppedHeading } from "./panel-parts.js";
import { dayAsText, notCountedText, notPlayedText, pointsText } from "./words.js";

/** @import {Par} from "../daily/par-text.js" */
/** @import {Page} from "./words.js" */
/** @typedef {Page["daily"]["results"][0]} Result */

/** @type {(page: Page, goTo: (date: string) => unknown, par?: Par) => import("../../lib/dom.js").Child[]} */
export function dayPanel(page, goTo, par) {
  const { date, open, results, finished, why_uncounted } = page.daily;
  const own = results.find(({ you }) => you);
  const title =
    date === today()
      ? gettext("Today")
      : formatDay(date, { weekday: "short", day: "numeric", month: "short" });
  const scores = results.map((result) => ({
    ...result,
    notes: [
      !page.standings.averaged && pointsText(result.points),
      againstPar({ ...result, status: result.home === 52 ? "won" : "" }, par ?? null),
      result.playing && stateWords(result.state),
      assistedBadge(result),
    ],
    cells: [result.home, result.card_moves, watchButton(result, own)],
  }));
  const headings = [
    gettext("Home"),
    gettext("Moves"),
    el("span", { class: "visually-hidden" }, gettext("Replay")),
  ];
  const label = own || why_uncounted ? gettext("Continue your game") : gettext("Play this deal");
  const look = { kind: "primary", symbol: "play" };
  const play = own
    ? linkButton(label, `/games/${own.game}`, look)
    : actionButton(label, () => startGame({ daily: date }), look);
  const mayPlay = open && !finished;
  const [waiting, uncounted] = [notPlayedText(page), notCountedText(page)];
  return [
    steppedHeading(
      title,
      [gettext("Previous day"), date > `${page.first_month}-01` && (() => goTo(addDays(date, -1)))],
      [gettext("Next day"), date < today() && (() => goTo(addDays(date, 1)))],
    ),
    results.length > 0 &&
      el("div", { onclick: pressRow }, shortTable(gettext("The day’s results"), headings, scores)),
    par && el("p", null, el("a", { href: `/daily/${date}#par` }, parText(par))),
    waiting && el("p", { class: "muted not-played" }, waiting),
    uncounted && el("p", { class: "muted" }, uncounted),
    why_uncounted && el("p", { class: "muted" }, whyNotCounted(why_uncounted)),
    mayPlay &&
      results.some(({ you }) => !you) &&
      el("p", { class: "muted" }, gettext("Once your own attempt is over, you can watch the others’ games.")),
    (mayPlay || results.length > 0) &&
      el(
        "div",
        { class: "row" },
        mayPlay && keyed("play", play),
        results.length > 0 && copyButton(dayAsText(page, par)),
      ),
  ];
}

/** @type {(result: Result, own?: Result) => HTMLElement} */
function watchButton(result, own) {
  if (!result.game || (result.you && result.playing)) return el("span", { class: "no-replay" }, icon("lock"));
  const title = interpolate(gettext("%(name)s’s game"), { name: isolated(result.name) });
  async function watch() {
    const ids = [result.game, !result.you && own?.game];
    const [game, ownGame] = await Promise.all(ids.map((id) => id && api("GET", `/games/${id}`)));
    const opening = layOut(game.deck ?? ownGame?.deck ?? game.seen, game.table.draw);
    openReplay(title, opening, movesOf(game.line), ownGame ? movesOf(ownGame.line) : undefined);
  }
  return keyed(result.member, iconButton("play", title, clickHandler(watch), "quiet watch"));
}

/** A tap anywhere on a row presses its button. */
function pressRow(/** @type {Event} */ event) {
  const target = /** @type {Element} */ (event.target);
  if (!target.closest("button")) target.closest("tr")?.querySelector("button")?.click();
}
