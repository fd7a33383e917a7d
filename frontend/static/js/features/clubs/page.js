/** The player's clubs, and a form to start one. */

import { boot } from "../../lib/boot.js";
import { today } from "../../lib/device-clock.js";
import { byId, el, icon } from "../../lib/dom.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { goTo } from "../../widgets/buttons.js";
import { nickname } from "../../widgets/score-table.js";
import { showScreen } from "../../widgets/screen-states.js";
import { textForm } from "../../widgets/text-form.js";
import { ownNameField, whatMembersSee } from "./own-name.js";
import { memberCount, placeText } from "./words.js";

/** @typedef {import("../../../../types/api").components["schemas"]} Schemas */

showScreen(byId("screen"), async () => {
  /** @type {[Schemas["ClubList"], Schemas["Me"]]} */
  const [{ results }, me] = await Promise.all([api("GET", `/clubs?date=${today()}`), api("GET", "/me")]);
  const panels = [results.length ? clubList(results) : null, startPanel(boot.known ? me.name : null)];
  return el("div", { class: "columns even" }, panels, !results.length && aboutPanel());
});

function clubList(/** @type {Schemas["ListedClub"][]} */ clubs) {
  const rows = clubs.map((club) => {
    const place = interpolate(gettext("Today: %(place)s"), { place: placeText(club) });
    const detail = el("small", null, `${memberCount(club.members.length)} · ${place}`);
    return el(
      "li",
      null,
      el("a", { href: `/clubs/${club.id}` }, el("div", null, nickname(club.name), detail), icon("right")),
    );
  });
  return el(
    "section",
    { class: "panel stack" },
    el("h2", null, gettext("Your clubs")),
    el("ul", { class: "club-list" }, rows),
  );
}

function startPanel(/** @type {string | null} */ ownName) {
  const fields = [{ label: gettext("The club’s name"), value: gettext("Our club") }, ownNameField(ownName)];
  const form = textForm(fields, gettext("Start the club"), async (name, member) => {
    const club = await api("POST", `/clubs?today=${today()}`, {
      name,
      member_name: member.trim() || undefined,
    });
    return goTo(`/clubs/${club.id}`);
  });
  return el(
    "section",
    { class: "panel stack" },
    el("h2", null, gettext("Start a club")),
    form,
    el("p", { class: "muted" }, whatMembersSee()),
  );
}

function aboutPanel() {
  const points = [
    gettext("Everyone plays the ordinary daily deal, once, in their own time."),
    gettext("The club’s page shows the day’s results as they come in, and the month’s standings."),
    gettext("After your attempt, you can watch the others’ games and see where they parted from yours."),
    gettext("To join a friend’s club, open the link that they send you."),
  ];
  return el(
    "section",
    { class: "panel stack" },
    el("h2", null, gettext("How it works")),
    el(
      "ul",
      { class: "club-about" },
      points.map((text) => el("li", null, text)),
    ),
  );
}
