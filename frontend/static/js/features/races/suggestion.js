/** The handicaps that a rematch suggests after a lopsided race. Everyone reads them, and the host can take them. */

import { el, fill, icon } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { actionButton } from "../../widgets/buttons.js";
import { nickname } from "../../widgets/score-table.js";
import { kindOf } from "./kinds.js";

/** @import {Race, RaceFeed} from "./feed.js" */

/** @param {RaceFeed} feed */
export function suggestion(feed) {
  const list = el("ul", { class: "suggested" });
  const take = actionButton(gettext("Even it out"), () => feed.change("POST", "/suggestion"), {
    symbol: "check",
  });
  const text = el("div", null, el("b", null, gettext("For a closer game")), list);
  const element = el("div", { class: "suggestion" }, icon("scales"), text, take);

  /** @param {Race} race */
  function update(race) {
    element.hidden = !race.suggestion;
    take.hidden = !race.can_remove;
    if (!race.suggestion) return;
    const { usual, choice, note, field } = kindOf(race).handicap;
    const { difficulty, handicaps } = race.suggestion;
    const changes = race.seats
      .filter((seat) => (handicaps[seat.id] ?? seat[field]) !== seat[field])
      .map(({ id, name }) => {
        const words = (handicaps[id] || usual ? note : choice)(handicaps[id]);
        return el("li", null, nickname(name), " · ", words);
      });
    fill(list, difficulty && el("li", null, gettext("An easy deal")), changes);
  }
  return { element, update };
}
