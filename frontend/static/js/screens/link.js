/** Opening a link. The token is in the fragment, so a chat's bot that fetches the page neither sees nor uses it. */

import { ApiError, api } from "../net/api.js";
import { actionButton } from "../ui/actions.js";
import { byId } from "../ui/dom.js";
import { isolated } from "../ui/format.js";
import { linkButton } from "../ui/link-button.js";
import { linkToken } from "../ui/link-token.js";
import { loading, message, showScreen, toTheTable } from "../ui/states.js";
import { gettext, interpolate, ngettext } from "../ui/text.js";

/** @typedef {import("../../../types/api").components["schemas"]["LinkPreview"]} Preview */

const token = linkToken();

addEventListener("hashchange", () => linkToken() !== token && location.hash !== "#main" && location.reload());
showScreen(byId("screen"), () => (token ? follow().catch(explain) : Promise.resolve(deadLink())), "h1");

async function follow() {
  /** @type {Preview} */
  const preview = await api("POST", "/links/preview", { token });
  if (preview.kind === "player" && !preview.yours) return askToMerge(preview);
  if (preview.kind === "challenge") location.replace(`/challenge#${token}`);
  else await redeem();
  return loading();
}

/** Replacing the page keeps the token out of the Back button's reach. */
async function redeem() {
  const { game } = await api("POST", "/links/redeem", { token });
  location.replace(game ? `/games/${game.id}` : "/");
}

/** @param {Preview} preview */
async function askToMerge({ name, games, wins }) {
  const { stats } = await api("GET", "/me");
  const brings = ngettext(
    "This link brings %(name)s to this device, with %(games)s game played (%(wins)s won), and every level, streak and preference.",
    "This link brings %(name)s to this device, with %(games)s games played (%(wins)s won), and every level, streak and preference.",
    games,
  );
  const keeps = ngettext(
    "The %(count)s game you have played here is added. Nothing is lost on either side.",
    "The %(count)s games you have played here are added. Nothing is lost on either side.",
    stats.played,
  );
  const text = [
    interpolate(brings, { name: isolated(name), games, wins }),
    ...(stats.played ? [interpolate(keeps, { count: stats.played })] : []),
    gettext("Both devices become one player for good, so go on only if this link is your own."),
  ];
  return message({
    heading: "h1",
    cards: ["QH", "KH"],
    title: gettext("Bring your progress here?"),
    text,
    actions: [
      actionButton(gettext("Link this device"), redeem, { kind: "primary", symbol: "devices" }),
      linkButton(gettext("Not now"), "/"),
    ],
  });
}

/** @param {unknown} error A failure that may pass is left for the screen's own "Try again". */
function explain(error) {
  if (!(error instanceof ApiError) || error.passing) throw error;
  return deadLink(error.status === 403 ? error.message : undefined);
}

function deadLink(
  text = gettext(
    "It has been revoked, or was not copied whole. Ask for a new one, or make one on your other device.",
  ),
) {
  const title = gettext("This link does not open");
  return message({ heading: "h1", cards: ["back", "JS", "back"], title, text, actions: [toTheTable()] });
}
