/** The six guided tables. Each step asks for one move, and the cards that a table does not name are out of the way. */

import { cardsIn, RANKS, SUITS } from "../../game/rules.js";
import { gettext } from "../../lib/i18n.js";
import { tableOf } from "../../practice/position.js";

/** @import {Move, Table} from "../../game/rules.js" */

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {Table} table
 * @property {[moves: Move[], text: string][]} steps each is any turns of the stock, and then one card move
 * @property {string} done
 */

/**
 * @param {string} base
 * @param {Record<string, number>} home
 * @param {string} columns separated by commas
 * @param {{reserve?: string, stock?: string, draw?: number, turned?: number}} hand the first cards of each
 */
function smallTable(base, home, columns, { reserve, stock = "", draw = 3, turned = 0 }) {
  const list = (/** @type {string} */ cards) => cards.split(" ").filter(Boolean);
  const piles = {
    base,
    draw,
    turned,
    foundations: { C: 0, D: 0, H: 0, S: 0, ...home },
    columns: columns.split(",").map(list),
    reserve: list(reserve ?? "").reverse(),
    talon: list(stock),
  };
  const named = tableOf(piles).deck;
  const rest = SUITS.flatMap((suit) => [...RANKS].map((rank) => rank + suit)).filter(
    (card) => !named.includes(card),
  );
  if (reserve) piles.reserve.unshift(...rest.splice(0, 13 - cardsIn(tableOf(piles), "reserve").length));
  return tableOf({ ...piles, talon: [...piles.talon, ...rest] });
}

/** @type {() => Lesson[]} */
export const lessons = () => [
  {
    title: gettext("The base rank"),
    table: smallTable("7", { H: 1 }, "8D 7S, QD, 9C 8H, 3S", { reserve: "5D" }),
    steps: [
      [
        ["1f"],
        gettext(
          "You win by bringing every card home to the four foundations. In this deal each starts with a 7: that is the base rank. Tap the 7 of spades.",
        ),
      ],
      [["3f"], gettext("A foundation builds up in its suit: 7, 8, 9 and so on. Tap the 8 of hearts.")],
    ],
    done: gettext("Each deal has its own base rank. The bar at the top shows it, and the ranks that follow."),
  },
  {
    title: gettext("Ranks go round"),
    table: smallTable("J", { S: 3 }, "2H AS, 8D, 2C AD, 5S", { reserve: "KC 8H" }),
    steps: [
      [
        ["1f"],
        gettext("Spades have reached the King. On a foundation, the Ace comes next. Tap the Ace of spades."),
      ],
      [
        ["r3"],
        gettext(
          "Columns build down, red and black by turns. There, a King goes on an Ace. Tap the King of clubs on the reserve.",
        ),
      ],
    ],
    done: gettext("Up or down, the ranks never end: the King and the Ace are neighbours."),
  },
  {
    title: gettext("A column moves whole"),
    table: smallTable("2", { C: 1 }, "9H 8S 7D, TC, 8C, QS", { reserve: "5H KS" }),
    steps: [
      [
        ["12"],
        gettext(
          "The red 7 cannot leave for the other black 8, because a column moves only as a whole. Its first card has to fit. Tap the 9 of hearts, or drag it to the 10.",
        ),
      ],
    ],
    done: gettext("Only to go home may a column’s last card leave by itself."),
  },
  {
    title: gettext("The reserve fills gaps"),
    table: smallTable("4", { D: 1 }, "JS, 5D, 2C, 8H", { reserve: "TH KD 6C" }),
    steps: [
      [["2f"], gettext("Empty a column, and watch the reserve. Tap the 5 of diamonds.")],
      [
        ["21"],
        gettext("The reserve’s top card filled the gap. Empty that column again: tap the 10 of hearts."),
      ],
    ],
    done: gettext("That is how you dig into the reserve, and emptying it is the key to winning."),
  },
  {
    title: gettext("The stock"),
    table: smallTable("9", { C: 1 }, "KD, 5S, 7C, KS", { reserve: "2H", stock: "3H 6S 2D 5C TD 9D" }),
    steps: [
      [
        ["s", "s", "wf"],
        gettext(
          "No card can move, so tap the stock. It turns three cards at a time, and only the top one can be played. Turn until the 9 of diamonds shows, and tap it.",
        ),
      ],
      [["wf"], gettext("Taking a card frees the one beneath. Tap the 10 of diamonds.")],
    ],
    done: gettext("When the stock runs out, tap its place to go through it again, as often as you like."),
  },
  {
    title: gettext("Gaps, once the reserve is gone"),
    table: smallTable("8", { C: 5, D: 6, H: 4, S: 1 }, "6C 5D, QH, TS, 7C", {
      stock: "KH 2S",
      draw: 1,
      turned: 2,
    }),
    steps: [
      [["2f"], gettext("The reserve is empty, so nothing will fill the next gap. Tap the Queen of hearts.")],
      [["w2"], gettext("Now the waste’s top card may go in the gap, whatever it is. Tap the 2 of spades.")],
      [["wf"], gettext("That has uncovered a card that you need. Tap the King of hearts.")],
    ],
    done: gettext("Those are all the rules. Bring all 52 cards home, and you have won."),
  },
];
