/** What the coach's review means, in a player's words. It claims only what was proven. */

import { play, TURN } from "../game/rules.js";
import { gettext, interpolate } from "../lib/i18n.js";
import { describeMove } from "./replay.js";

/** @import {Table} from "../game/rules.js" */
/** @typedef {import("../../../types/api").components["schemas"]["Review"]} Review */
/**
 * @typedef {object} Finding
 * @property {string} symbol
 * @property {string} title
 * @property {string} text
 * @property {import("./timeline.js").Mark} [mark]
 */

/** @type {(review: Review, opening: Table, playing: boolean) => Finding} */
export function findingOf(review, opening, playing) {
  const { moves, verdict, deal, losing_move, last_winnable } = review;
  if (verdict === "winnable") {
    const text = playing
      ? gettext("It can still be won from where you are.")
      : gettext("It could still be won from where it ended.");
    return { symbol: "check", title: gettext("No move lost this game"), text };
  }
  if (last_winnable === null) return deal === "lost" ? unwinnableDeal() : undecided(verdict);
  if (losing_move === null) return uncertainLoss(review, last_winnable);

  const before = moves.slice(0, losing_move).reduce(play, opening);
  const text =
    moves[losing_move] === TURN
      ? gettext("Turning the stock here gave up the last win.")
      : interpolate(gettext("%(move)s Until then, there was a win."), {
          move: describeMove(before, moves[losing_move]),
        });
  return {
    symbol: "warning",
    title: interpolate(gettext("Move %(number)s lost the game"), { number: losing_move + 1 }),
    text,
    mark: { at: losing_move, kind: "lost", label: gettext("Lost here") },
  };
}

/** @type {() => Finding} */
const unwinnableDeal = () => ({
  symbol: "cards",
  title: gettext("This deal could not be won"),
  text: gettext("It was nothing you did: no way of playing it brings all 52 cards home."),
});

/** @type {(verdict: Review["verdict"]) => Finding} */
const undecided = (verdict) => ({
  symbol: "scales",
  title: gettext("The coach is not sure"),
  text:
    verdict === "lost"
      ? gettext("No win is left at the end, but the coach could not tell whether the deal ever had one.")
      : gettext("It found neither a win for this deal nor a proof that there is none."),
});

/** @type {(review: Review, at: number) => Finding} */
function uncertainLoss({ verdict }, at) {
  const known = at
    ? interpolate(gettext("There was still a win after move %(number)s."), { number: at })
    : gettext("The deal could be won.");
  const rest =
    verdict === "lost"
      ? gettext("None is left at the end, but the coach could not tell which move lost it.")
      : gettext("Past there, the coach found neither a win nor a proof that there is none.");
  return {
    symbol: "scales",
    title: gettext("The coach is not sure"),
    text: `${known} ${rest}`,
    mark: { at, kind: "doubt", label: gettext("Not sure from here") },
  };
}
