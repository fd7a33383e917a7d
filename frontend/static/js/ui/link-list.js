/** The links that a player has made, each with a way to revoke it. */

import { api } from "../net/api.js";
import { actionButton } from "./actions.js";
import { el, fill, icon } from "./dom.js";
import { formatMoment } from "./format.js";
import { entry } from "./pieces.js";
import { problem } from "./states.js";
import { gettext } from "./text.js";
import { toast } from "./toast.js";

/** @typedef {import("../../../types/api").components["schemas"]["Link"]} Link */

const KINDS = {
  player: ["devices", gettext("All your progress")],
  game: ["cards", gettext("Play one game")],
  watch: ["eye", gettext("Watch one game")],
  challenge: ["trophy", gettext("Challenge")],
};

/** @param {(id: string) => void} [onRevoked] */
export function linkList(onRevoked) {
  const element = el("div", { tabindex: -1 });

  /** @param {Link} link */
  async function revoke(link) {
    await api("DELETE", `/links/${link.id}`).catch((error) => {
      if (error.status !== 404) throw error; // another device got there first
    });
    toast(gettext("Link revoked."));
    onRevoked?.(link.id);
    await refresh();
    element.focus();
  }

  /** @param {Link} link */
  function row(link) {
    const [symbol, name] = KINDS[link.kind];
    return entry(symbol, name, formatMoment(link.created_at), (about) =>
      actionButton(gettext("Revoke"), () => revoke(link), { kind: "quiet danger", about }),
    );
  }

  async function refresh() {
    try {
      const { results } = await api("GET", "/links");
      const none = el("p", { class: "notice" }, icon("link"), gettext("You have no links at the moment."));
      fill(element, results.length ? el("ul", { class: "entries" }, results.map(row)) : none);
    } catch (error) {
      fill(element, problem(/** @type {Error} */ (error), refresh));
    }
  }

  return { element, refresh };
}
