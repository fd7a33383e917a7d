/** A friend's challenge: who it is from, how they did, and the two ways to take it up. */

import { comparison } from "../challenge/comparison.js";
import { ApiError, api } from "../net/api.js";
import { LONGEST_LIMIT, openRace, USUAL_LIMIT } from "../race/opening.js";
import { actionButton } from "../ui/actions.js";
import { askDealer } from "../ui/dealing.js";
import { byId, el } from "../ui/dom.js";
import { formatClock, formatDay, isolated } from "../ui/format.js";
import { linkButton } from "../ui/link-button.js";
import { linkToken } from "../ui/link-token.js";
import { fan, figures } from "../ui/pieces.js";
import { loading, message, showScreen, toTheTable } from "../ui/states.js";
import { gettext, interpolate } from "../ui/text.js";

/** @typedef {import("../../../types/api").components["schemas"]} Schemas */

const token = linkToken();

addEventListener("hashchange", () => linkToken() && linkToken() !== token && location.reload());
showScreen(byId("screen"), render, "h1");

async function render() {
  /** @type {Schemas["LinkPreview"] | null} */
  const preview = token && (await api("POST", "/links/preview", { token }).catch(unlessDead));
  if (!preview) {
    return message({
      heading: "h1",
      cards: ["back", "JS", "back"],
      title: gettext("This challenge does not open"),
      text: gettext(
        "It has been withdrawn, or its link was not copied whole. Ask your friend for a new one.",
      ),
      actions: [toTheTable()],
    });
  }
  const { result, game, daily, yours } = preview;
  if (!result) {
    location.replace(`/link#${token}`);
    return loading();
  }
  /** @type {[Schemas["RivalList"] | null, boolean]} */
  const [rivals, ranked] = await Promise.all([
    game ? api("GET", `/games/${game}/rivals`) : null,
    daily ? isStillRanked(daily) : false,
  ]);
  const results = rivals?.results ?? [];
  const heading = yours ? gettext("Your challenge") : gettext("%(name)s challenges you");
  return el(
    "section",
    { class: "challenge-hero panel felt" },
    fan(result.status === "won" ? ["QH", "KS", "JD"] : ["back", "JD", "back"]),
    el("h1", { class: "nickname" }, interpolate(heading, { name: isolated(preview.name) })),
    el("p", { class: "muted" }, story(preview, result)),
    results.length > 1 ? comparison(results) : target(result),
    el("div", { class: "row" }, actions(preview, result, results[0])),
    ranked && el("p", { class: "muted" }, gettext("This will be your ranked attempt at that daily deal.")),
  );
}

/** @param {unknown} error A failure that may pass is left for the screen's own "Try again". */
function unlessDead(error) {
  if (error instanceof ApiError && !error.passing) return null;
  throw error;
}

/** Whether the ranked attempt at that date is under way, or still ahead. */
async function isStillRanked(/** @type {string} */ date) {
  const { open, game } = await api("GET", `/daily/${date}`);
  return game ? (await api("GET", `/games/${game}`)).status === "playing" : open;
}

/** @type {(preview: Schemas["LinkPreview"], result: Schemas["Result"]) => string} */
function story({ daily, yours }, { draw, status, assisted }) {
  const deal = daily
    ? interpolate(gettext("The daily deal of %(date)s, at draw %(draw)s."), { date: formatDay(daily), draw })
    : interpolate(gettext("One deal of Canfield solitaire, at draw %(draw)s."), { draw });
  if (yours) return `${deal} ${gettext("Friends who take it up appear here.")}`;
  const how = status === "won" ? gettext("They won it.") : gettext("They did not win it.");
  return [deal, how, assisted ? gettext("The coach helped them.") : ""].join(" ").trim();
}

/** @param {Schemas["Result"]} result */
function target({ home, card_moves, seconds }) {
  return figures([
    [gettext("Cards home"), home],
    [gettext("Card moves"), card_moves],
    [gettext("Time"), formatClock(seconds)],
  ]);
}

/**
 * @param {Schemas["LinkPreview"]} preview
 * @param {Schemas["Result"]} result
 * @param {Schemas["Result"] | undefined} own
 */
function actions({ game, yours, can_race }, result, own) {
  const play = async () => location.assign(`/games/${(await askDealer("/links/redeem", { token })).game.id}`);
  // Long enough for a slow recording to play to its end.
  const time_limit = Math.min(LONGEST_LIMIT, Math.max(USUAL_LIMIT, 60 * Math.ceil(result.seconds / 60 + 2)));
  const race = () => openRace({ challenge: token, time_limit });
  const main = { kind: "primary", symbol: "play" };
  const resume = own?.status === "playing" ? gettext("Continue") : gettext("See your game");
  const recording = yours ? gettext("Race your own recording") : gettext("Race their recording");
  return [
    game
      ? linkButton(resume, `/games/${game}`, main)
      : actionButton(gettext("Play the same deal"), play, main),
    can_race && actionButton(recording, race, { symbol: "flag" }),
  ];
}
