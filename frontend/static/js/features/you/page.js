/** The You page: strength, the streak, what the player has collected, and their statistics. */

import { today } from "../../lib/device-clock.js";
import { byId, el, showAnchor } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { api } from "../../net/api.js";
import { actionButton, linkButton } from "../../widgets/buttons.js";
import { figures } from "../../widgets/figures.js";
import { message, showScreen, tableLink } from "../../widgets/screen-states.js";
import { accuracyPanel } from "./accuracy-panel.js";
import { achievementsPanel } from "./achievements.js";
import { costliestMistake } from "./costliest-mistake.js";
import { matchesPanel } from "./matches.js";
import { starsPanel, starsTotal, trophiesPanel } from "./shelves.js";
import { statistics } from "./statistics.js";
import { strengthPanel } from "./strength-panel.js";

/** @typedef {import("../../../../types/api").components["schemas"]} Schemas */

if (location.pathname === "/stats") history.replaceState(null, "", `/you${location.search}#statistics`);

showScreen(byId("screen"), async () => {
  /** @type {[Schemas["Me"], Schemas["Collection"], Schemas["Progress"], Schemas["AccuracyProgress"]]} */
  const [me, collection, progress, accuracy] = await Promise.all([
    api("GET", `/me?today=${today()}`),
    api("GET", `/me/collection?today=${today()}`),
    api("GET", "/me/strength"),
    api("GET", "/me/accuracy"),
  ]);
  const counted = statistics(me);
  const strength = counted && strengthPanel(progress);
  const showAccuracy = (/** @type {Schemas["Accuracy"]} */ latest) => {
    me.accuracy = latest;
    counted?.querySelector(".accuracy-panel")?.replaceWith(accuracyPanel(latest));
  };
  return [
    strength?.panel,
    strength && costliestMistake(accuracy, strength.rated, showAccuracy),
    counted ? summary(me, collection) : welcome(),
    matchesPanel(me.demon),
    el("div", { class: "columns even" }, starsPanel(collection.stars), trophiesPanel(collection.trophies)),
    achievementsPanel(collection.achievements),
    counted,
  ];
}).shown.then(showAnchor);

function newPhoneButton() {
  const open = async () => (await import("../../sharing/share.js")).openNewPhone();
  return actionButton(gettext("Move to a new phone"), open, { symbol: "devices" });
}

/** @type {(me: Schemas["Me"], collection: Schemas["Collection"]) => HTMLElement} */
function summary({ name, streak }, { stars, trophies, achievements }) {
  return el(
    "section",
    { class: "you-summary panel felt" },
    el("h2", { class: "nickname" }, name),
    figures([
      [gettext("Daily streak"), streak.current],
      [gettext("Stars"), starsTotal(stars)],
      [gettext("Trophies"), trophies.filter(({ metal }) => metal).length],
      [gettext("Achievements"), achievements.filter(({ game }) => game).length],
    ]),
    el(
      "div",
      { class: "row" },
      newPhoneButton(),
      linkButton(gettext("Statistics"), "#statistics", { symbol: "chart" }),
    ),
  );
}

function welcome() {
  const state = message({
    cards: ["back", "KD", "back"],
    title: gettext("Your collection starts here"),
    text: gettext("Win a level for your first star, and a daily deal to start a streak."),
    actions: [tableLink(), newPhoneButton()],
  });
  return el("div", { class: "you-welcome panel felt" }, state);
}
