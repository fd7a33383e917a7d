/** The links that a player has made, each with a way to revoke it. */

import { rulesTitle } from "../lib/boot.js";
import { el, fill, icon } from "../lib/dom.js";
import { formatMoment } from "../lib/format.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { linkedGameTitle } from "../modes/lists.js";
import { api } from "../net/api.js";
import { devicesStillLinked } from "../player/device-list.js";
import { actionButton } from "../widgets/buttons.js";
import { confirmDialog } from "../widgets/dialog.js";
import { entry } from "../widgets/list-entry.js";
import { problem } from "../widgets/screen-states.js";
import { toast } from "../widgets/toast.js";

/** @typedef {import("../../../types/api").components["schemas"]["Link"]} Link */

const KINDS = {
  player: ["lock", gettext("Recovery link")],
  game: ["cards", gettext("Play one game")],
  watch: ["eye", gettext("Watch one game")],
  challenge: ["trophy", gettext("Challenge")],
};

/**
 * @param {object} options
 * @param {(link: Link) => boolean} [options.only] which links to list
 * @param {string} [options.none] what to say when there are none
 * @param {(id?: string) => void} options.onChange a link, given by id, was revoked; or a device was unlinked
 */
export function linkList({
  only = () => true,
  none = gettext("You have no links at the moment."),
  onChange,
}) {
  const [links, devices] = [el("div"), el("div", { class: "still-linked", role: "status" })];
  const element = el("div", { tabindex: -1 }, links, devices);

  /** @param {Link} link */
  async function revoke(link) {
    if (link.kind === "player" && !(await confirmLosingRecovery())) return;
    await api("DELETE", `/links/${link.id}`).catch((error) => {
      if (error.code !== "not_found") throw error; // another device got there first
    });
    toast(gettext("Link revoked."));
    onChange(link.id);
    await Promise.all([refresh(), link.kind === "player" && devicesStillLinked(devices, onChange)]);
    element.focus();
  }

  /** @param {Link} link */
  async function row(link) {
    const [symbol, name] = KINDS[link.kind];
    const game =
      link.about &&
      interpolate(gettext("%(game)s, draw %(draw)s"), {
        game: await linkedGameTitle(link.about),
        draw: link.about.draw,
      });
    const used =
      link.code_used_at &&
      interpolate(gettext("Code used: %(time)s"), { time: formatMoment(link.code_used_at) });
    const detail = [game, link.about && rulesTitle(link.about), formatMoment(link.created_at), used]
      .filter(Boolean)
      .join(" · ");
    return entry(symbol, name, detail, (about) =>
      actionButton(gettext("Revoke"), () => revoke(link), { kind: "quiet danger", about }),
    );
  }

  async function refresh() {
    try {
      const rows = await Promise.all((await api("GET", "/links")).results.filter(only).map(row));
      fill(
        links,
        rows.length ? el("ul", { class: "entries" }, rows) : el("p", { class: "notice" }, icon("link"), none),
      );
    } catch (error) {
      fill(links, problem(/** @type {Error} */ (error), refresh));
    }
  }

  return { element, refresh };
}

const confirmLosingRecovery = () =>
  confirmDialog({
    title: gettext("Revoke this recovery link?"),
    text: gettext("It will no longer bring your progress back. You can make a new one."),
    confirm: gettext("Revoke"),
    danger: true,
  });
