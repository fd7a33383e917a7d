/** Opening a link. The token is in the fragment, so a chat's bot that fetches the page neither sees nor uses it. */

import { rulesTitle } from "../../lib/boot.js";
import { byId, el, icon } from "../../lib/dom.js";
import { formatDay, formatMoves, isolated } from "../../lib/format.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { store } from "../../lib/storage.js";
import { ApiError, api } from "../../net/api.js";
import { linkToken } from "../../sharing/link-token.js";
import { anyLinkForm, stepsWithoutLink } from "../../sharing/open-link.js";
import { actionButton, linkButton } from "../../widgets/buttons.js";
import { markWords } from "../../widgets/mark-warning.js";
import { loading, message, showScreen, tableLink } from "../../widgets/screen-states.js";

/** @typedef {import("../../../../types/api").components["schemas"]["LinkPreview"]} Preview */

const token = linkToken();

addEventListener("hashchange", () => linkToken() !== token && location.hash !== "#main" && location.reload());
showScreen(byId("screen"), async () => (token ? follow().catch(explain) : withoutToken()), "h1");

function withoutToken() {
  if (location.hash.length > 1 && location.hash !== "#main") return deadLink();
  return el(
    "section",
    { class: "open-link panel stack" },
    el("h1", null, gettext("Open a link")),
    anyLinkForm(),
    stepsWithoutLink(),
  );
}

async function follow() {
  /** @type {Preview} */
  const preview = await api("POST", "/links/preview", { token });
  if (preview.kind === "player" && !preview.yours) return askToMerge(preview);
  if (preview.kind === "challenge") location.replace(`/challenge#${token}`);
  else if (preview.marks.length) return askToSee(preview.marks[0]);
  else await redeem();
  return loading();
}

/**
 * Replacing the page removes the token from the browser's history.
 * @param {string} [news] a message for the table to show
 */
async function redeem(news) {
  const { game } = await api("POST", "/links/redeem", { token }, { slow: true });
  store("news", news ?? null, "sessionStorage");
  location.replace(game ? `/games/${game.id}` : "/");
}

/** @param {Preview["marks"][number]} mark */
function askToSee(mark) {
  const { title, playFirst, goOn } = markWords();
  return message({
    heading: "h1",
    cards: ["back", "QD", "back"],
    title,
    text: mark.message,
    actions: [
      linkButton(playFirst, mark.play_first ?? "/", { kind: "primary", symbol: "calendar" }),
      actionButton(goOn, () => redeem()),
    ],
  });
}

/** @param {Preview} preview */
function askToMerge({ name, games, wins, games_here, merged_name, dropped, marks, cut_streaks }) {
  const brings = ngettext(
    "This link brings %(name)s to this device, with %(games)s game played (%(wins)s won), and every level, streak and setting.",
    "This link brings %(name)s to this device, with %(games)s games played (%(wins)s won), and every level, streak and setting.",
    games,
  );
  const keeps = ngettext(
    "The %(count)s game you have played here is added.",
    "The %(count)s games you have played here are added.",
    games_here,
  );
  const stays = { name: isolated(merged_name ?? name) };
  const losses = [
    ...dropped.map(droppedText),
    ...cut_streaks.map(cutStreakText),
    ...marks.map((mark) => mark.message),
  ];
  const text = [
    interpolate(brings, { name: isolated(name), games, wins }),
    [
      games_here && interpolate(keeps, { count: games_here }),
      games_here && !losses.length && gettext("No game or result is lost on either side."),
      interpolate(gettext("Your nickname will be %(name)s."), stays),
    ]
      .filter(Boolean)
      .join(" "),
    ...losses.map((loss) => el("p", { class: "notice error" }, icon("warning"), loss)),
    gettext("Both devices become one player for good, so go on only if this link is your own."),
  ];
  const link = () =>
    redeem(interpolate(gettext("Your progress is back, %(name)s: games, levels and streak."), stays));
  return message({
    heading: "h1",
    cards: ["QH", "KH"],
    title: gettext("Bring your progress here?"),
    text,
    actions: [
      actionButton(gettext("Link this device"), link, { kind: "primary", symbol: "devices" }),
      linkButton(gettext("Not now"), "/"),
    ],
  });
}

/** @param {Preview["dropped"][number]} result */
function droppedText({ date, home, card_moves }) {
  const text = gettext(
    "Both devices played the daily of %(date)s. The attempt that first moved a card stays ranked. The other, with %(home)s of 52 home in %(moves)s, will be dropped from the board, and stays in Games.",
  );
  return interpolate(text, { date: formatDay(date), home, moves: formatMoves(card_moves) });
}

/** @param {Preview["cut_streaks"][number]} streak */
function cutStreakText({ rules, draw, before, after }) {
  const text = gettext(
    "Your wins in a row (%(kind)s) will go from %(before)s to %(after)s, because a game was lost on one of the devices since they began.",
  );
  const kind = [rulesTitle({ rules }), interpolate(gettext("Draw %(draw)s"), { draw })]
    .filter(Boolean)
    .join(" · ");
  return interpolate(text, { kind, before, after });
}

/** @param {unknown} error A temporary failure is thrown on, so that the screen offers "Try again". */
function explain(error) {
  if (!(error instanceof ApiError) || error.temporary) throw error;
  return deadLink(error.status === 403 ? error.message : undefined);
}

function deadLink(
  text = gettext(
    "It has been revoked, or was not copied whole. Ask for a new one, or make one on your other device.",
  ),
) {
  const title = gettext("This link does not open");
  return message({ heading: "h1", cards: ["back", "JS", "back"], title, text, actions: [tableLink()] });
}
