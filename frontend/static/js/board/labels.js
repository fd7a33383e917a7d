// The names of cards and piles, and the reasons for a refusal, in the player's language.

import { cardsIn, isKnown, RANKS, refusal, TURN } from "../game/rules.js";
import { gettext, interpolate, ngettext } from "../lib/i18n.js";

/** @import {Card, Table} from "../game/rules.js" */

/** The rank as a card prints it. */
export const rankMark = (/** @type {string} */ rank) => (rank === "T" ? "10" : rank);

export function rankName(/** @type {string} */ rank) {
  const courts = { A: gettext("Ace"), J: gettext("Jack"), Q: gettext("Queen"), K: gettext("King") };
  return courts[/** @type {"A"} */ (rank)] ?? String(RANKS.indexOf(rank) + 1);
}

function suitName(/** @type {string} */ suit) {
  return { C: gettext("clubs"), D: gettext("diamonds"), H: gettext("hearts") }[suit] ?? gettext("spades");
}

export function cardName(/** @type {Card} */ card) {
  if (!isKnown(card)) return gettext("a face-down card");
  return interpolate(gettext("%(rank)s of %(suit)s"), { rank: rankName(card[0]), suit: suitName(card[1]) });
}

export function pileName(/** @type {string} */ pile) {
  if (pile[0] === "f") return interpolate(gettext("Foundation of %(suit)s"), { suit: suitName(pile[1]) });
  const hand = { stock: gettext("Stock"), waste: gettext("Waste"), reserve: gettext("Reserve") };
  return hand[/** @type {"stock"} */ (pile)] ?? interpolate(gettext("Column %(number)s"), { number: pile });
}

/** Counting the one in progress. Empty if there is no limit. */
export function passesText(/** @type {Table} */ { redeals, turned, talon }) {
  if (redeals === null || !talon.length) return "";
  const count = redeals + Number(turned < talon.length);
  const text = ngettext("%(count)s pass left", "%(count)s passes left", count);
  return count ? interpolate(text, { count }) : gettext("No passes left");
}

/** @type {(table: Table, pile: string) => string} What a screen reader says of a pile. */
export function pileLabel(table, pile) {
  const cards = cardsIn(table, pile);
  const count = cards.length;
  const values = { pile: pileName(pile), count, rank: rankName(table.base), cards: "" };
  let text = ngettext("%(pile)s, %(count)s card", "%(pile)s, %(count)s cards", count);
  if (!count) {
    text = gettext("%(pile)s, empty");
    if (pile[0] === "f") text = gettext("%(pile)s, empty, starts with the %(rank)s");
    if (pile === "stock" && !refusal(table, TURN)) text = gettext("Stock, empty, turns the waste over");
  } else if (pile.length === 1) {
    values.cards = cards.map(cardName).join(", ");
    text = gettext("%(pile)s: %(cards)s");
  } else if (pile !== "stock") {
    const showing = cards
      .slice(-({ waste: table.draw, reserve: table.rules.open_reserve ? count : 1 }[pile] ?? 1))
      .reverse();
    values.cards = showing.map(cardName).join(", ");
    text = ngettext(
      "%(pile)s, %(count)s card: %(cards)s",
      "%(pile)s, %(count)s cards, from the top: %(cards)s",
      count,
    );
  }
  return [interpolate(text, values), pile === "stock" && passesText(table)].filter(Boolean).join(", ");
}

/** @type {(reason: import("../game/intent.js").Reason, table: Table, pile: string) => string} */
export function reasonText(reason, table, pile) {
  const [first] = cardsIn(table, pile).slice(pile.length === 1 ? 0 : -1);
  const texts = {
    "no-cards": gettext("The stock and the waste are both empty."),
    "last-pass": gettext("That was the last pass through the stock."),
    empty:
      pile === "waste"
        ? gettext("The waste is empty. Turn the stock first.")
        : gettext("That pile is empty."),
    unknown: gettext("That card turns over as soon as the server answers."),
    base: gettext("A foundation starts with the base rank: %(base)s."),
    suit: gettext("A foundation builds up in suit, one rank at a time."),
    gap: gettext("Only the waste's top card may fill a gap."),
    whole: gettext("A column moves whole, so its first card must fit."),
    colour: gettext("Colours alternate: red on black, black on red."),
    rank: gettext("A column builds down by one, with King on Ace."),
    home: gettext("Nothing leaves a foundation, except by undo."),
    part: gettext("A column moves whole: drag its first card."),
    last: gettext("Only a column's last card can go home."),
    nowhere: gettext("The %(card)s has nowhere to go."),
    "no-column": table.rules.runs
      ? gettext("No card of that column fits anywhere.")
      : gettext("A column moves whole, and its %(card)s fits nowhere."),
    "column-to-gap": gettext("A whole column cannot move to a gap."),
    "base-stays": gettext("A base card stays on its foundation."),
    covered: gettext("Only the reserve's top card can be played."),
    "one-way": gettext("Cards go only to a column or a foundation."),
  };
  return interpolate(texts[reason], { base: rankName(table.base), card: first ? cardName(first) : "" });
}
