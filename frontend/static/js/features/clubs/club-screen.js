/** A club's page for one date. Each part is redrawn only when what it shows has changed. */

import { byId, el, fill, icon, setText } from "../../lib/dom.js";
import { isolated } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { actionButton, goTo } from "../../widgets/buttons.js";
import { reportButton } from "../../widgets/report-name.js";
import { dayPanel } from "./day-panel.js";
import { openInvitation, openMembers } from "./dialogs.js";
import { HeadToHead } from "./head-to-head.js";
import { championsPanel, monthPanel } from "./month-panel.js";
import { keyed } from "./panel-parts.js";
import { memberCount } from "./words.js";

/** @import {Page} from "./words.js" */

const panel = (/** @type {string} */ id) => el("section", { id, class: "panel stack", tabindex: -1 });

export class ClubPage {
  #actions = el("div", { class: "row club-actions" });
  #notice = el("div", { class: "club-notice", role: "status" });
  #day = panel("day");
  #month = panel("month");
  #champions = panel("champions");
  #headToHead = new HeadToHead();
  /** @type {Map<HTMLElement, string>} */
  #drawn = new Map();
  #report = reportButton(
    () => {
      const club = this.#page?.club;
      return club ? [club.name, ...club.members.flatMap(({ name, you }) => (you ? [] : name))] : [];
    },
    () => ({ club: this.#page?.club.id }),
  );
  parts = [
    this.#actions,
    this.#notice,
    el(
      "div",
      { class: "columns even" },
      el("div", { class: "stack" }, this.#day, this.#headToHead.element),
      el("div", { class: "stack" }, this.#month, this.#champions),
    ),
    el("div", null, this.#report),
  ];
  /** @type {Map<string, import("../daily/par-text.js").Par | undefined>} By date, once it has been asked for. */
  #pars = new Map();
  /** @type {Page | undefined} */
  #page;
  #goToDate;

  /** @param {(date: string) => unknown} goToDate */
  constructor(goToDate) {
    this.#goToDate = goToDate;
  }

  show(/** @type {Page} */ page) {
    const { club, daily, standings, champions, race } = page;
    this.#page = page;
    fill(byId("club-name"), el("bdi", null, club.name));
    setText("club-size", memberCount(club.members.length));
    document.title = `${club.name} · Canfield`;
    this.#draw(this.#actions, [club, race?.begun], () => actions(page));
    this.#draw(this.#notice, [race, club.members.length > 1], () => notice(page));
    const par = this.#parFor(page);
    this.#draw(this.#day, [daily, club, par], () => dayPanel(page, this.#goToDate, par));
    this.#draw(this.#month, [standings, club.name], () => monthPanel(page, this.#goToDate));
    this.#draw(this.#champions, champions, () => championsPanel(page));
    this.#champions.hidden = !champions.length;
    this.#report.hidden = club.members.length === 1;
    this.#headToHead.show(page);
  }

  /** The page does not wait for the solver, and is whole without par. */
  #parFor(/** @type {Page} */ { daily: { date, finished } }) {
    if (finished && !this.#pars.has(date)) {
      this.#pars.set(date, undefined);
      api("GET", `/daily/${date}`).then(
        ({ par }) => {
          this.#pars.set(date, par ?? undefined);
          if (this.#page && this.#day.isConnected) this.show(this.#page);
        },
        () => this.#pars.delete(date),
      );
    }
    return this.#pars.get(date);
  }

  /** @type {(part: HTMLElement, basis: unknown, content: () => import("../../lib/dom.js").Child[]) => void} */
  #draw(part, basis, content) {
    if (this.#drawn.get(part) === JSON.stringify(basis)) return;
    this.#drawn.set(part, JSON.stringify(basis));
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const hadFocus = part.contains(focused);
    fill(part, content());
    const again = [...part.querySelectorAll("button")].find(
      ({ dataset }) => dataset.key === focused.dataset.key,
    );
    if (hadFocus) (again ?? part).focus({ preventScroll: true });
  }
}

const joinRace = async (/** @type {{id: string}} */ club) =>
  goTo(`/races/${(await api("POST", `/clubs/${club.id}/race`)).id}`);

function actions(/** @type {Page} */ { club, race }) {
  const isAlone = club.members.length === 1;
  const kind = isAlone ? "primary" : "";
  return [
    keyed(
      "invite",
      actionButton(gettext("Invite"), () => openInvitation(club), { symbol: "link", kind }),
    ),
    !isAlone &&
      (!race || race.begun) &&
      keyed(
        "race",
        actionButton(gettext("Race"), () => joinRace(club), { symbol: "flag" }),
      ),
    keyed(
      "members",
      actionButton(gettext("Members"), () => openMembers(club), { symbol: "people" }),
    ),
  ];
}

function notice(/** @type {Page} */ { club, race }) {
  if (!race) {
    const text = gettext("You are the only member so far. Invite people with a link or a QR code.");
    return [club.members.length === 1 && el("p", { class: "notice" }, icon("info"), text)];
  }
  const isSeated = club.members.some(({ you, id }) => you && race.members.includes(id));
  const begun = isSeated ? gettext("Your race has begun!") : gettext("A race is under way.");
  const text = race.begun
    ? begun
    : gettext("%(name)s is starting a race. %(seated)s of %(seats)s seats are taken.");
  const look = race.begun && isSeated ? { kind: "primary", symbol: "flag" } : { symbol: "eye" };
  const button =
    !race.begun && !isSeated && race.seated < race.seats
      ? actionButton(gettext("Join the race"), () => joinRace(club), { kind: "primary", symbol: "flag" })
      : actionButton(gettext("Go to the race"), () => goTo(`/races/${race.id}`), look);
  const words = el(
    "p",
    null,
    interpolate(text, { seated: race.seated, seats: race.seats, name: isolated(race.host) }),
  );
  return [el("div", { class: "panel felt row spread" }, words, keyed("join", button))];
}
