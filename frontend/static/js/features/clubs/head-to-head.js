/** The player's record against one member at a time. */

import { el, fill } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { figures } from "../../widgets/figures.js";
import { problem } from "../../widgets/screen-states.js";

/** @import {Page} from "./words.js" */

export class HeadToHead {
  #choice = el("select", { class: "input", onchange: () => this.#load() });
  #record = el("div", { role: "status" });
  element = el(
    "section",
    { class: "panel stack head-to-head" },
    el("h2", null, gettext("Head to head")),
    el("label", { class: "field" }, gettext("You against"), this.#choice),
    this.#record,
    el(
      "p",
      { class: "muted" },
      gettext(
        "It counts each daily that you have both played. More cards home wins, and then fewer moves. An assisted game loses to one that is not.",
      ),
    ),
  );
  #club = "";
  #members = "";
  #basis = "";

  show(/** @type {Page} */ { club, standings, daily }) {
    const others = club.members.filter(({ you }) => !you);
    this.#club = club.id;
    this.element.hidden = !others.length;
    if (this.#members !== JSON.stringify(others)) {
      this.#members = JSON.stringify(others);
      const wanted = this.#choice.value || standings.results.find(({ you }) => !you)?.member;
      fill(
        this.#choice,
        others.map(({ id, name }) => el("option", { value: id, selected: id === wanted }, name)),
      );
    }
    // The record changes only when one of the two finishes an attempt.
    const ended = daily.results.filter(
      (row) => !row.playing && (row.you || row.member === this.#choice.value),
    );
    const basis = `${this.#choice.value} ${daily.date} ${ended.length}`;
    if (others.length && basis !== this.#basis) this.#load();
    this.#basis = basis;
  }

  async #load() {
    const member = this.#choice.value;
    const shown = await api("GET", `/clubs/${this.#club}/members/${member}/record`).then(
      ({ won, lost, level }) =>
        figures([
          [gettext("You won"), won],
          [gettext("You lost"), lost],
          [gettext("Level"), level],
        ]),
      (error) => problem(error, () => this.#load()),
    );
    if (member === this.#choice.value) fill(this.#record, shown);
  }
}
