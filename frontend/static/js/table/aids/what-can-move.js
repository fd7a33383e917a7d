// "What can move?" lists the legal moves. It uses only the rules and the cards that the player has seen.

import { cardName } from "../../board/labels.js";
import { describeCardMove } from "../../board/move-description.js";
import { shortName, unseenText } from "../../board/stock-text.js";
import { isStuck } from "../../game/analysis.js";
import { cardsIn, movingCards, sourceOf, targetOf } from "../../game/rules.js";
import { fillsLaterGap, movesOnOffer } from "../../game/stock.js";
import { gettext, interpolate, ngettext } from "../../lib/i18n.js";

/** @import {Card, Move, Table} from "../../game/rules.js" */
/** @typedef {{card: Card, turns: number}[]} Later */

/** With a gap open, every card of a pass can move. */
const MOST_STOCK_CARDS = 4;
const MOST_LISTED = 10;

/** @type {(table: Table, move: Move) => string} A full sentence for each move would cover a phone's table. */
function shortMove(table, move) {
  const card = shortName(movingCards(table, move)[0]);
  if (move[1] === "f") return interpolate(gettext("%(card)s home."), { card });
  const target = cardsIn(table, move[1]).at(-1);
  if (!target) return interpolate(gettext("%(card)s to a gap."), { card });
  return interpolate(gettext("%(card)s on %(target)s."), { card, target: shortName(target) });
}

/** @type {(later: Later, name: (card: Card) => string) => string} */
function laterText(later, name) {
  const cards = later.slice(0, MOST_STOCK_CARDS).map(({ card, turns }) => {
    const text = ngettext("%(card)s in %(count)s turn", "%(card)s in %(count)s turns", turns);
    return interpolate(text, { card: name(card), count: turns });
  });
  const text =
    later.length > cards.length
      ? gettext("From the stock: %(cards)s, and more.")
      : gettext("From the stock: %(cards)s.");
  return interpolate(text, { cards: cards.join(", ") });
}

/** @type {(table: Table, unseen: Card[], later: Later, name: (card: Card) => string) => string[]} */
function aboutStock(table, unseen, later, name) {
  const known = later.length ? [laterText(later, name)] : [];
  if (unseen.length) return [...known, unseenText(unseen.length)];
  if (isStuck(table)) return [gettext("No card can move, however often you turn the stock.")];
  return later.length || !table.talon.length ? known : [gettext("The stock brings up no other move.")];
}

/** @type {(table: Table, unseen: Card[]) => import("../notices/prompts.js").Prompt} */
function promptFor(table, unseen) {
  const { now, later } = movesOnOffer(table, unseen);
  const moves = now.filter((move) => !fillsLaterGap(table, move));
  const count = moves.length;
  const title = count
    ? interpolate(ngettext("%(count)s move now.", "%(count)s moves now.", count), { count })
    : gettext("No move now.");
  /** @type {(describe: typeof shortMove, name: (card: Card) => string) => string} */
  const list = (describe, name) =>
    [
      ...moves.slice(0, MOST_LISTED).map((move) => describe(table, move)),
      ...(count > MOST_LISTED ? [gettext("And more.")] : []),
      ...aboutStock(table, unseen, later, name),
    ].join(" ");
  const stockHelps = later.length > 0 || (!count && unseen.length > 0);
  return {
    symbol: "eye",
    title,
    text: list(shortMove, shortName),
    spoken: list(describeCardMove, cardName),
    from: [...moves.map(sourceOf), ...(stockHelps ? ["stock"] : [])],
    named: moves.map((move) => targetOf(table, move)),
    counts: Object.fromEntries(
      moves
        .map((move) => [sourceOf(move), movingCards(table, move).length])
        .sort((a, b) => Number(a[1]) - Number(b[1])),
    ),
  };
}

/**
 * @param {import("../table-screen.js").TableScreen} screen
 * @param {import("../notices/prompts.js").Prompts} prompts
 * @param {import("./seen-cards.js").SeenCards} seen
 */
export async function showWhatCanMove(screen, prompts, seen) {
  const { session } = screen;
  if (!session?.canMove) return;
  const { positionKey } = session;
  const show = () => prompts.show(promptFor(session.table, seen.unseen(session)));
  screen.input.cancelChoice();
  show();
  if ((await seen.readLog(session)) && screen.session?.positionKey === positionKey && prompts.showing) show();
}
