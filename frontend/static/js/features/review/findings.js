/** What the solver found with every card known. It claims only what was proven, and leaves blame to the fair coach. */

import { TURN } from "../../game/rules.js";
import { formatPercent } from "../../lib/format.js";
import { gettext, interpolate } from "../../lib/i18n.js";
import { chanceWhenLost, isMistake } from "./chances.js";

/** @import {Analysis} from "./chances.js" */
/** @import {Line} from "../../replay/line.js" */
/** @typedef {import("../../../../types/api").components["schemas"]["Review"]} Review */
/** @typedef {{title: string, text: string, at?: number}} Finding `at` is the last count from which a win is proven. */

/** @type {(review: Review, line: Line, playing: boolean, analysis?: Analysis) => Finding} */
export function findingOf(review, line, playing, analysis) {
  const finding = proven(review, line, playing, analysis);
  const hope = analysis?.calibrated ? chanceWhenLost(analysis, review) : 0;
  if (!hope) return finding;
  const why = gettext(
    "The coach still gives you up to %(chance)s, because its chances do not use the order of the face-down cards. This finding does.",
  );
  return { ...finding, text: `${finding.text} ${interpolate(why, { chance: formatPercent(hope) })}` };
}

/** @type {(review: Review, line: Line, playing: boolean, analysis?: Analysis) => Finding} */
function proven(review, line, playing, analysis) {
  const { verdict, deal, losing_move, last_winnable } = review;
  if (verdict === "winnable") {
    const text = playing
      ? gettext("It can still be won from where you are.")
      : gettext("It could still be won from where it ended.");
    return { title: gettext("No move lost this game"), text };
  }
  if (last_winnable === null) return deal === "lost" ? unwinnableDeal() : undecided(verdict);
  if (losing_move === null) return uncertainLoss(review, line, last_winnable);

  const isTurn = line.moves[losing_move] === TURN;
  const number = line.numberAt(losing_move);
  const title = !isTurn
    ? gettext("No win was left after move %(number)s")
    : number > line.cardMoves
      ? gettext("No win was left after the last turns of the stock")
      : gettext("No win was left after the stock turns before move %(number)s");
  return {
    title: interpolate(title, { number }),
    text: fairView(line, losing_move, analysis),
    at: losing_move,
  };
}

/** @type {(line: Line, at: number, analysis?: Analysis) => string} */
function fairView(line, at, analysis) {
  if (!analysis)
    return gettext("That alone does not make it a mistake: you could not see the face-down cards.");
  const choice =
    line.moves[at] === TURN
      ? analysis.passes.find(({ index }) => index <= at && line.numberAt(index) === line.numberAt(at))
      : analysis.choices.find(({ index }) => index === at);
  if (choice?.unseen) return gettext("A look through the stock would have warned you.");
  if (!analysis.calibrated)
    return choice && isMistake(choice)
      ? gettext("There is a better move.")
      : gettext("The coach could not point to one mistake there.");
  return choice && isMistake(choice)
    ? gettext("There was a better move, even without seeing the face-down cards.")
    : gettext("That was no mistake: it was sound play with the cards that you could see.");
}

/** @type {() => Finding} */
const unwinnableDeal = () => ({
  title: gettext("This deal could not be won"),
  text: gettext("No way of playing it brings all 52 cards home."),
});

/** @type {(verdict: Review["verdict"]) => Finding} */
const undecided = (verdict) => ({
  title: gettext("The coach is not sure"),
  text:
    verdict === "lost"
      ? gettext("No win is left at the end, but the coach could not tell whether the deal ever had one.")
      : gettext("It found neither a win for this deal nor a proof that there is none."),
});

/** @type {(review: Review, line: Line, at: number) => Finding} */
function uncertainLoss({ verdict }, line, at) {
  const number = line.numberAt(at) - 1;
  const known = number
    ? interpolate(gettext("There was still a win after move %(number)s."), { number })
    : gettext("The deal could be won.");
  const rest =
    verdict === "lost"
      ? gettext("None is left at the end, but the coach could not tell which move lost it.")
      : gettext("Past there, the coach found neither a win nor a proof that there is none.");
  return { title: gettext("The coach is not sure"), text: `${known} ${rest}`, at };
}
