/** A friend's challenge: who sent it, their result, and the two ways to accept it. */

import { ruleSet, rulesTitle } from "../../lib/boot.js";
import { byId, el, fill } from "../../lib/dom.js";
import { formatClock, formatDay, formatMoves, isolated } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { ApiError, api } from "../../net/api.js";
import { linkToken } from "../../sharing/link-token.js";
import { actionButton, goTo, linkButton } from "../../widgets/buttons.js";
import { fan } from "../../widgets/card-picture.js";
import { figures } from "../../widgets/figures.js";
import { markWords } from "../../widgets/mark-warning.js";
import { reportButton } from "../../widgets/report-name.js";
import { loading, message, showScreen, tableLink } from "../../widgets/screen-states.js";
import { requestDeal } from "../../widgets/start-game.js";
import { createRace, LONGEST_LIMIT, USUAL_LIMIT } from "../races/create.js";
import { challengeRule, comparison, recordingRule } from "./comparison.js";
import { followRivals } from "./rivals.js";

/** @typedef {import("../../../../types/api").components["schemas"]} Schemas */

const token = linkToken();
let shown = new AbortController();

addEventListener("hashchange", () => linkToken() && linkToken() !== token && location.reload());
showScreen(byId("screen"), render, "h1");

async function render() {
  /** @type {Schemas["LinkPreview"]} */
  const preview = token && (await api("POST", "/links/preview", { token }).catch(nullIfRefused));
  if (!preview) {
    return message({
      heading: "h1",
      cards: ["back", "JS", "back"],
      title: gettext("This challenge does not open"),
      text: gettext(
        "It has been withdrawn, or its link was not copied whole. Ask your friend for a new one.",
      ),
      actions: [tableLink()],
    });
  }
  const { result, game, daily, yours } = preview;
  if (!result) {
    location.replace(`/link#${token}`);
    return loading();
  }
  shown.abort();
  shown = new AbortController();
  const [standings, buttons] = [
    el("div", { class: "stack" }, challengerFigures(result)),
    el("div", { class: "row" }),
  ];
  /** @type {string | undefined} */
  let ownStatus;
  /** @param {Schemas["RivalList"]} rivals */
  function show({ challenges, results: [own] }) {
    if (challenges.length) fill(standings, challenges.map(comparison));
    if (own.status !== ownStatus && result) fill(buttons, actions(preview, result, own));
    ownStatus = own.status;
  }
  if (game) await followRivals(game, show, shown.signal)();
  else fill(buttons, actions(preview, result));
  const open = !game && daily ? (await api("GET", `/daily/${daily}`)).open : false;
  const heading = yours ? gettext("Your challenge") : gettext("%(name)s challenges you");
  return el(
    "section",
    { class: "challenge-hero panel felt stack" },
    fan(result.status === "won" ? ["QH", "KS", "JD"] : ["back", "JD", "back"]),
    el("h1", { class: "nickname" }, interpolate(heading, { name: isolated(preview.name) })),
    el("p", { class: "muted" }, description(preview, result)),
    standings,
    terms(preview, open).map((text) => el("p", { class: "muted" }, text)),
    preview.marks.map((mark) => el("p", null, el("strong", null, mark.message))),
    buttons,
    !yours &&
      reportButton(
        () => [preview.name],
        () => ({ challenge: token }),
      ),
  );
}

/** @param {unknown} error A temporary failure is thrown on, so that the screen offers "Try again". */
function nullIfRefused(error) {
  if (error instanceof ApiError && !error.temporary) return null;
  throw error;
}

/**
 * Explains, above the buttons, what accepting the challenge means.
 * @param {Schemas["LinkPreview"]} preview
 * @param {boolean} open whether the deal is a daily whose leaderboard is open
 */
function terms({ game, yours, attempt, can_race }, open) {
  if (game)
    return can_race && !yours
      ? [gettext("Only the first game in which you move a card counts, played or raced.")]
      : [];
  const rules = [challengeRule(), can_race && recordingRule()].filter(Boolean).join(" ");
  if (!attempt)
    return open ? [rules, gettext("This will be your ranked attempt at that daily deal.")] : [rules];
  const text =
    attempt.status === "playing"
      ? gettext("You have begun that daily deal. That attempt is the one that will be compared.")
      : gettext(
          "You have already played that daily deal: %(home)s of 52 home in %(moves)s. That result is the one that will be compared.",
        );
  return [rules, interpolate(text, { home: attempt.home, moves: formatMoves(attempt.card_moves) })];
}

/** @type {(preview: Schemas["LinkPreview"], result: Schemas["Result"]) => string} */
function description({ daily, yours }, result) {
  const { draw, status, assisted, contests } = result;
  const rules =
    rulesTitle(result) &&
    interpolate(gettext("%(rules)s rules: %(about)s"), {
      rules: rulesTitle(result),
      about: ruleSet(result.rules).about,
    });
  const deal = daily
    ? interpolate(gettext("The daily deal of %(date)s, at draw %(draw)s."), { date: formatDay(daily), draw })
    : interpolate(gettext("One deal of Canfield solitaire, at draw %(draw)s."), { draw });
  if (yours) return [deal, rules, gettext("Friends who take it up appear here.")].filter(Boolean).join(" ");
  const how = status === "won" ? gettext("They won it.") : gettext("They did not win it.");
  const unranked =
    ["practice", "closed"].includes(contests.daily) &&
    gettext("It was an unranked attempt, so they may have known the deal.");
  return [deal, rules, how, assisted && gettext("Their game was assisted."), unranked]
    .filter(Boolean)
    .join(" ");
}

/** @param {Schemas["Result"]} result */
function challengerFigures({ home, card_moves, seconds }) {
  return figures([
    [gettext("Cards home"), home],
    [gettext("Card moves"), card_moves],
    [gettext("Time"), formatClock(seconds)],
  ]);
}

/**
 * @param {Schemas["LinkPreview"]} preview
 * @param {Schemas["Result"]} result
 * @param {Schemas["Result"]} [own]
 */
function actions({ game, yours, can_race, attempt, marks }, result, own) {
  const play = async () => goTo(`/games/${(await requestDeal("/links/redeem", { token })).game.id}`);
  // Long enough for a slow recording to play to its end.
  const time_limit = Math.min(LONGEST_LIMIT, Math.max(USUAL_LIMIT, 60 * Math.ceil(result.seconds / 60 + 2)));
  const race = () => createRace({ challenge: token, time_limit });
  const playFirst = marks[0]?.play_first;
  const main = { kind: playFirst ? "" : "primary", symbol: "play" };
  const resume = own?.status === "playing" ? gettext("Continue") : gettext("See your game");
  const recording = yours ? gettext("Race your own recording") : gettext("Race their recording");
  return [
    playFirst && linkButton(markWords().playFirst, playFirst, { kind: "primary", symbol: "calendar" }),
    game
      ? linkButton(resume, `/games/${game}`, main)
      : actionButton(
          !attempt
            ? gettext("Play the same deal")
            : attempt.status === "playing"
              ? gettext("Continue your attempt")
              : gettext("Enter that result"),
          play,
          main,
        ),
    can_race && actionButton(recording, race, { symbol: "flag" }),
  ];
}
