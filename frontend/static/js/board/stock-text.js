// The stock view in words: what playing the waste's top card does, why a card is out of reach, and the lists for a screen reader.

import { broughtUp, hasPlace, passesOf, regrouping } from "../game/stock.js";
import { gettext, interpolate, ngettext } from "../lib/i18n.js";
import { cardName, rankMark } from "./labels.js";

/** @import {Card, Table} from "../game/rules.js" */

const MOST_NAMED = 3;
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** Such as "10♦". The last character keeps a phone from drawing the suit as an emoji. */
export const shortName = (/** @type {Card} */ card) =>
  `${rankMark(card[0])}${SUIT_SIGNS[/** @type {"C"} */ (card[1])]}\ufe0e`;

export const unseenText = (/** @type {number} */ count) =>
  interpolate(
    ngettext("%(count)s card has not been turned yet.", "%(count)s cards have not been turned yet.", count),
    { count },
  );

export const turnsText = (/** @type {number} */ count) =>
  interpolate(ngettext("%(count)s turn", "%(count)s turns", count), { count });

/** @type {(cell: import("./stock-view.js").Cell, fits: boolean) => string} What a screen reader says of a card. */
export function cardLabel({ face, turns, isTop }, fits) {
  if (!face) return gettext("a face-down card");
  const away = turns === undefined ? gettext("out of reach") : turnsText(turns);
  const parts = [cardName(face), isTop ? gettext("top of the waste") : away, fits && gettext("Fits now")];
  return parts.filter(Boolean).join(", ");
}

/** @type {(table: Table, face: Card | null) => string} */
export function whyNotReached({ talon, turned, redeals }, face) {
  if (!face) return gettext("You have not seen that card yet. Turn the stock, or hold it to keep turning.");
  if (redeals === 0 && talon.indexOf(face) < turned)
    return gettext("The waste will not be turned over again.");
  const text = gettext("Turning skips the %(card)s. Playing a card before it changes which cards come up.");
  return interpolate(text, { card: cardName(face) });
}

/** @type {(table: Table, unseen: Card[]) => string} What playing the top card does, if that matters, or else how to use the view. */
export function noteText(table, unseen) {
  const { top } = passesOf(table);
  return !table.talon.length || (table.draw > 1 && top && hasPlace(table, top))
    ? regroupingText(table, unseen, shortName)
    : gettext("Tap a card to turn the stock to it. Tap it again to play it.");
}

/** @type {(table: Table, unseen: Card[], name: (card: Card) => string) => string} */
function regroupingText(table, unseen, name) {
  const { top } = passesOf(table);
  if (!table.talon.length) return gettext("The stock and the waste are both empty.");
  if (table.redeals === 0) return gettext("The waste will not be turned over again.");
  if (table.draw === 1) return gettext("At draw 1, every pass brings up every card.");
  if (!top) return gettext("Each turn takes one group, and only the group’s last card can be played.");
  const { gained, lost } = regrouping(table, unseen);
  const list = (/** @type {Card[]} */ cards) => cards.slice(0, MOST_NAMED).map(name).join(", ");
  let text = gettext("If you play the %(card)s, every card after it moves up one place for the next pass.");
  if (!hasPlace(table, top))
    text = gettext("The %(card)s has no place now. Playing a waste card regroups the cards after it.");
  else if (gained.length && lost.length)
    text = gettext("If you play the %(card)s, the next pass brings up %(gained)s, but skips %(lost)s.");
  else if (gained.length) text = gettext("If you play the %(card)s, the next pass brings up %(gained)s.");
  else if (lost.length) text = gettext("If you play the %(card)s, the next pass skips %(lost)s.");
  else if (top === table.talon.at(-1))
    text = gettext("The %(card)s is the last card, so playing it changes no earlier group.");
  return interpolate(text, { card: name(top), gained: list(gained), lost: list(lost) });
}

/** @type {(table: Table, unseen: Card[]) => string[]} All that the view draws, as sentences. */
export function stockSentences(table, unseen) {
  const { top, thisPass, nextPass, withoutTop } = passesOf(table);
  /** @type {(text: string, cards: Card[]) => string} */
  const listed = (text, cards) => {
    const names = cards.filter((card) => !unseen.includes(card)).map(cardName);
    return names.length ? interpolate(text, { cards: names.join(", "), card: top ? cardName(top) : "" }) : "";
  };
  const passes = [
    listed(gettext("The rest of this pass brings up: %(cards)s."), broughtUp(thisPass)),
    listed(gettext("The next pass brings up: %(cards)s."), broughtUp(nextPass)),
    listed(gettext("If you play the %(card)s, the next pass brings up: %(cards)s."), broughtUp(withoutTop)),
  ];
  return [
    regroupingText(table, unseen, cardName),
    listed(
      gettext("These have a place on the table: %(cards)s."),
      table.talon.filter((card) => hasPlace(table, card)),
    ),
    ...(table.draw > 1 ? passes : []),
    listed(gettext("In order: %(cards)s."), table.talon),
    unseen.length ? unseenText(unseen.length) : "",
  ].filter(Boolean);
}
