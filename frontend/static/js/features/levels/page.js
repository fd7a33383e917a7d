/** The level map. Level 1 is an Ace and level 12 a Queen; the four Kings are kept for whoever wins them all. */

import { byId, el, icon } from "../../lib/dom.js";
import { formatClock, formatMoves } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { pgettext } from "../../lib/pgettext.js";
import { api } from "../../net/api.js";
import { actionButton, clickHandler, linkButton } from "../../widgets/buttons.js";
import { cardPicture } from "../../widgets/card-picture.js";
import { openDialog } from "../../widgets/dialog.js";
import { meter } from "../../widgets/figures.js";
import { message, showScreen } from "../../widgets/screen-states.js";
import { assistedBadge, stateWords } from "../../widgets/standing.js";
import { MOST_STARS, star, stars, starsText } from "../../widgets/stars.js";
import { startGame } from "../../widgets/start-game.js";
import { toast } from "../../widgets/toast.js";
import { casinoDeal } from "./casino.js";

/** @typedef {import("../../../../types/api").components["schemas"]["Level"]} Level */

const CARDS = "AH 2H 3C 4C 5D 6D 7D 8D 9S TS JS QS".split(" ");

const nameOf = (/** @type {Level} */ level) =>
  interpolate(gettext("Level %(number)s"), { number: level.number });
const drawOf = (/** @type {Level} */ level) => interpolate(gettext("Draw %(draw)s"), { draw: level.draw });

showScreen(byId("screen"), async () => {
  /** @type {{levels: Level[]}} */
  const { levels } = await api("GET", "/levels");
  const next = levels.find((level) => !level.won);
  const tiles = levels.map((level) => el("li", null, tile(level, level === next)));
  return [
    next ? progress(levels, next) : allLevelsWon(levels),
    el("ol", { class: "level-map panel felt" }, tiles),
    starKey(
      gettext("Win without the coach, in no more card moves than the level’s goal. Undone moves count too."),
    ),
  ];
});

/**
 * @param {Level[]} levels
 * @param {Level} next
 */
function progress(levels, next) {
  const won = levels.filter((level) => level.won).length;
  const summary = won ? gettext("%(won)s of %(all)s won") : gettext("Your seat is ready");
  const label = next.playing ? gettext("Resume level %(number)s") : gettext("Play level %(number)s");
  return el(
    "div",
    { class: "level-hero" },
    el(
      "div",
      null,
      el("h2", null, interpolate(summary, { won, all: levels.length })),
      meter(won / levels.length),
      won > 0 && starCount(levels),
    ),
    actionButton(interpolate(label, { number: next.number }), () => resumeOrStart(next), {
      kind: "primary",
      symbol: "play",
    }),
  );
}

/** @param {Level[]} levels */
function starCount(levels) {
  const count = levels.reduce((sum, level) => sum + level.stars, 0);
  return el("p", { class: "star-count" }, star(true), starsText(count, MOST_STARS * levels.length));
}

/** @param {string} third what the third star needs */
function starKey(third) {
  const tasks = [gettext("Win the level."), gettext("Win without the coach."), third];
  return el(
    "ul",
    { class: "star-key" },
    tasks.map((task, index) => el("li", null, stars(index + 1), task)),
  );
}

/** @param {Level[]} levels */
function allLevelsWon(levels) {
  const state = message({
    cards: ["KC", "KD", "KS", "KH"],
    title: gettext("You have beaten the house"),
    text: [
      gettext(
        "All twelve levels won, and the four Kings are yours. Mr Canfield would have shown you the door.",
      ),
      starCount(levels),
    ],
    actions: [
      actionButton(gettext("Play a Medium deal"), () => startGame({ difficulty: "medium" }), {
        kind: "primary",
      }),
      actionButton(gettext("Take on the casino"), () => startGame(casinoDeal())),
    ],
  });
  return el("div", { class: "champion panel felt" }, state);
}

/**
 * @param {Level} level
 * @param {boolean} isNext
 */
function tile(level, isNext) {
  const label = [el("strong", null, nameOf(level)), el("span", null, drawOf(level))];
  const goal = el("span", null, interpolate(gettext("Goal: %(moves)s"), { moves: level.star_moves }));
  if (!level.unlocked) {
    const text = gettext("Win level %(before)s to open level %(number)s.");
    const onclick = () => toast(interpolate(text, { before: level.number - 1, number: level.number }));
    const locked = { type: "button", class: "level locked", onclick };
    return el("button", locked, cardPicture("back"), label, goal, statusIcon("lock", gettext("Locked")));
  }
  const onclick = clickHandler(() => (level.game ? offerChoices(level) : resumeOrStart(level)));
  return el(
    "button",
    { type: "button", class: isNext ? "level next" : "level", onclick },
    cardPicture(CARDS[level.number - 1]),
    label,
    level.won && statusIcon("check", stateWords("won")),
    stars(level.stars),
    el("span", { class: "level-result" }, result(level)),
    goal,
  );
}

/** @type {(symbol: string, meaning: string) => HTMLElement} */
const statusIcon = (symbol, meaning) =>
  el("span", { class: "seal", role: "img", "aria-label": meaning }, icon(symbol));

/** @param {Level} level */
function result({ best, playing, state }) {
  if (!best) return playing && state ? stateWords(state) : pgettext("not locked", "Open");
  return assistedBadge(best) || formatMoves(best.card_moves);
}

/** @param {Level} level */
function resumeOrStart(level) {
  return level.playing
    ? location.assign(`/games/${level.game}`)
    : startGame({ level: level.number, resume: true });
}

/** @param {Level} level */
function offerChoices(level) {
  const { best } = level;
  const record = best?.assisted
    ? gettext("Your best, assisted: %(moves)s in %(time)s.")
    : gettext("Your best: %(moves)s in %(time)s.");
  const summary = best
    ? interpolate(record, { moves: formatMoves(best.card_moves), time: formatClock(best.seconds) })
    : gettext("Not won yet. Every deal here can be.");
  const { close } = openDialog({
    title: `${nameOf(level)} · ${drawOf(level)}`,
    body: [
      el("p", null, summary),
      starKey(
        interpolate(gettext("Win without the coach, in %(moves)s card moves or fewer."), {
          moves: level.star_moves,
        }),
      ),
      level.playing &&
        linkButton(gettext("Resume"), `/games/${level.game}`, { kind: "primary", symbol: "play" }),
      actionButton(gettext("New game"), () => startGame({ level: level.number }), {
        kind: level.playing ? "" : "primary",
        symbol: "plus",
      }),
      actionButton(gettext("Retry"), () => startGame({ retry: level.game }), { symbol: "retry" }),
    ],
  });
  addEventListener("pagehide", () => close(), { once: true }); // so that Back does not find it still open
}
