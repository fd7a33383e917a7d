// Tells a screen reader what matters to this player: their own moves, their chances, and how the round stands.

import { cardName, pileLabel, pileName } from "../../board/labels.js";
import { describeCardMove } from "../../board/move-description.js";
import { cardsIn, isKnown, TURN } from "../../game/rules.js";
import { byId, el, fill } from "../../lib/dom.js";
import { isolated } from "../../lib/format.js";
import { formatSigned, gettext, interpolate, ngettext } from "../../lib/i18n.js";
import { matchHeadline } from "../races/seats.js";
import { quietSeconds, quietText, roundName } from "./bar.js";
import { placeOf, roundHeadline } from "./round-end.js";
import { fitsHome, SOURCES } from "./rules.js";
import { NEARLY_OUT } from "./seat-tag.js";

/** @import {Card, Move, Table} from "../../game/rules.js" */
/** @import {Round} from "./rules.js" */
/** @import {Change, DemonScreen} from "./screen.js" */

/** @type {(round: Round, seat: number) => Card[]} */
const readyIn = ({ tables, foundations }, seat) =>
  SOURCES.flatMap((pile) => cardsIn(tables[seat], pile).slice(-1)).filter(
    (card) => isKnown(card) && fitsHome(foundations, card),
  );

/** @type {(screen: DemonScreen, before?: Round) => string[]} The cards that can go home, and could not before. */
function chances({ round, seat }, before) {
  if (seat === null) return [];
  const known = before ? readyIn(before, seat) : [];
  const table = round.tables[seat];
  return readyIn(round, seat).flatMap((card) => {
    if (known.includes(card)) return [];
    const pile = SOURCES.find((each) => cardsIn(table, each).at(-1) === card) ?? "";
    return interpolate(gettext("Your %(card)s can go home: %(pile)s."), {
      card: cardName(card),
      pile: pileName(pile),
    });
  });
}

/** @type {(before: Table, table: Table, target?: string) => string[]} Each card that has come to the top of a pile. */
function uncovered(before, table, target) {
  return SOURCES.flatMap((pile) => {
    const card = cardsIn(table, pile).at(-1);
    if (!card || !isKnown(card) || pile === target || card === cardsIn(before, pile).at(-1)) return [];
    const values = { pile: pileName(pile), cards: cardName(card) };
    return `${pile === "reserve" ? pileLabel(table, pile) : interpolate(gettext("%(pile)s: %(cards)s"), values)}.`;
  });
}

/** @type {(before: Table, move: Move, table: Table) => string[]} Shorter than in solitaire, since rivals do not wait. */
function describeMove(before, move, table) {
  if (move !== TURN) return [describeCardMove(before, move), ...uncovered(before, table, move[1])];
  if (!table.turned) return [gettext("The waste is turned over.")];
  return [
    ...uncovered(before, table),
    table.turned < table.talon.length ? "" : gettext("The stock is empty."),
  ];
}

/** @type {(screen: DemonScreen, before: Round) => number[]} The rivals who have just come close to going out. */
export const closingIn = ({ round, seat }, before) =>
  [...round.tables.keys()].filter((rival) => {
    const [was, left] = [before, round].map(({ tables }) => tables[rival].reserve.length);
    return rival !== seat && left > 0 && [NEARLY_OUT, 1].some((mark) => left <= mark && was > mark);
  });

/** @type {(screen: DemonScreen, rival: number) => string} */
function reserveOf({ match, round }, rival) {
  const count = round.tables[rival].reserve.length;
  const text = ngettext(
    "%(name)s has %(count)s card in reserve.",
    "%(name)s has %(count)s cards in reserve.",
    count,
  );
  return interpolate(text, { name: isolated(match.seats[rival].name), count });
}

function describeEnd(/** @type {DemonScreen} */ { match, seat }) {
  const said = [roundHeadline(match, match.round.out), match.practice ? "" : matchHeadline(match)];
  if (seat === null) return said;
  const [points, total] = [match.round.tables[seat].points, match.seats[seat].total].map(formatSigned);
  const text = gettext("Your points: %(points)s. Your total: %(total)s, in place %(place)s.");
  return [...said, interpolate(text, { points, total, place: placeOf(match, seat) })];
}

/** @type {(screen: DemonScreen, change: Change) => string[]} */
function describe(screen, change) {
  const { match, round, seat } = screen;
  if (change.kind === "end") return describeEnd(screen);
  if (match.round.over) return [];
  if (change.kind === "deal") return [`${roundName(match)}.`, ...chances(screen)];
  if (change.kind === "play" && seat !== null) {
    const { before, move } = change;
    // A chance comes first, because the player may not wait for the rest.
    return [...chances(screen, before), ...describeMove(before.tables[seat], move, round.tables[seat])];
  }
  if (change.kind !== "news") return [];
  const { before } = change;
  return [
    ...chances(screen, before),
    ...(seat === null ? [] : uncovered(before.tables[seat], round.tables[seat])),
    ...closingIn(screen, before).map((rival) => reserveOf(screen, rival)),
  ];
}

/** @type {(lines: string[], follows?: boolean) => void} What `follows` must not wipe out lines that are yet to be read. */
function say(lines, follows = false) {
  const said = lines.filter(Boolean).map((line) => el("p", null, line));
  if (follows) byId("spoken").append(...said);
  else if (said.length) fill(byId("spoken"), said);
}

/** Says every card that can go home now, and how each rival stands. */
export function sayStanding(/** @type {DemonScreen} */ screen) {
  const ready = chances(screen);
  const rivals = [...screen.round.tables.keys()].filter((seat) => seat !== screen.seat);
  say([
    ...(ready.length ? ready : [gettext("No card can go home.")]),
    ...rivals.map((rival) => reserveOf(screen, rival)),
  ]);
}

export function connectSpeech(/** @type {DemonScreen} */ screen) {
  let [warned, reached] = [false, true];
  screen.onChange((change) => {
    const quiet = quietSeconds(screen);
    say(
      [
        ...describe(screen, change),
        quiet && !warned ? quietText(quiet) : "",
        reached && !screen.reached ? gettext("Reconnecting…") : "",
      ],
      change.kind === "news",
    );
    [warned, reached] = [quiet > 0, screen.reached];
  });
}
