/** The one set of words for how a game stands, and whether it counts. The server decides both. */

import { gettext } from "../lib/i18n.js";

/** @typedef {import("../../../types/api").components["schemas"]} Schemas */
/** @typedef {Schemas["State"]} State */
/** @typedef {Schemas["Count"]} Count */

/** @type {Record<State, [symbol: string, words: string]>} */
export const STATES = {
  playing: ["play", gettext("In play")],
  no_moves: ["warning", gettext("No more moves")],
  blocked: ["warning", gettext("A column is blocked")],
  shuffling: ["warning", gettext("Only shuffling is left")],
  won: ["trophy", gettext("Won")],
  resigned: ["flag", gettext("Resigned")],
  ended: ["clock", gettext("Out of time")],
};

export const stateWords = (/** @type {State} */ state) => STATES[state][1];

/** It cannot be won from here, but its player can still undo. */
export const isStuckState = (/** @type {State} */ state) =>
  ["no_moves", "blocked", "shuffling"].includes(state);

/** Whether a game counts in any of its contests. */
export const countsAnywhere = (/** @type {{contests: Record<string, Count>}} */ { contests }) =>
  Object.values(contests).includes("counts");

export const assistedBadge = (/** @type {{assisted: boolean}} */ { assisted }) =>
  assisted && gettext("Assisted");

/** @type {(count: Count) => string} A badge for a game on a daily deal. */
export function countBadge(count) {
  if (count === "counts") return gettext("Ranked");
  if (count === "late") return gettext("Played on late");
  return ["bot", "hidden", "removed"].includes(count) ? gettext("Not on the board") : gettext("Unranked");
}

/** @type {(count: Count) => string} For the game's own player. Empty if it counts. */
export const whyNotCounted = (count) =>
  ({
    counts: "",
    practice: gettext("Only your first attempt is ranked."),
    closed: gettext("The board had already closed, so this game is unranked."),
    late: gettext("The board closed while you were playing, so it shows only how far you had got by then."),
    no_move: gettext(
      "No card moved before your attempt ended or the board closed, so it is not on the board.",
    ),
    bot: gettext("A bot’s results are not on the board."),
    hidden: gettext("The site’s operator keeps your results off the public board."),
    removed: gettext("The site’s operator has taken your result off the board."),
  })[count];

export const practiceNote = () =>
  gettext(
    "This game was practice. In a challenge, the first game in which you move a card is the one that counts.",
  );
