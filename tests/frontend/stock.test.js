import assert from "node:assert/strict";
import { test } from "node:test";
import { after, replay } from "../../frontend/static/js/game/history.js";
import { cardMoves, cardsIn, layOut, movesFrom, play } from "../../frontend/static/js/game/rules.js";
import {
  broughtUp,
  fillsLaterGap,
  mostTurnsIn,
  movesKept,
  movesOnOffer,
  passesOf,
  regrouping,
  unseenAfter,
} from "../../frontend/static/js/game/stock.js";
import { deckFor, GAMES, sketch, tablesOf } from "./golden.js";

const TABLES = GAMES.flatMap(tablesOf).filter((_, index) => index % 7 === 0);

/** Turns the stock to its end. Returns each card that came up, and the table with the waste turned over. */
function turnThrough(start) {
  const cards = [];
  let table = start;
  while (table.turned < table.talon.length) {
    table = play(table, "s");
    cards.push(cardsIn(table, "waste").at(-1));
  }
  return [cards, play(table, "s")];
}

test("the marked cards are those that turning the stock brings up", () => {
  let played = 0;
  for (const table of TABLES) {
    const { thisPass, nextPass, withoutTop } = passesOf(table);
    const [rest, turnedOver] = turnThrough(table);
    assert.deepEqual(broughtUp(thisPass), rest);
    assert.deepEqual(broughtUp(nextPass), turnThrough(turnedOver)[0]);
    for (const move of movesFrom(table, "w")) {
      assert.deepEqual(broughtUp(withoutTop), turnThrough(turnThrough(play(table, move))[1])[0]);
      played += 1;
    }
  }
  assert.ok(played > 50);
});

test("a card counts as seen exactly when it has been in the waste, through any undos and redos", () => {
  let state = 1;
  const pick = (choices) => {
    state = (state * 48271) % 2147483647;
    return choices[state % choices.length];
  };
  let onlyInLog = 0;
  for (let game = 0; game < 60; game += 1) {
    const deck = deckFor(`seen ${game}`);
    let history = replay(layOut(deck, 1 + (game % 3)), "");
    const [log, seen] = [[], new Set()];
    while (log.length < 80) {
      const entry = pick(["s", "s", "s", "undo", "undo", "redo", ...cardMoves(history.position.table)]);
      const next = after(history, entry);
      if (!next) continue;
      history = next;
      log.push(entry);
      const { table } = history.position;
      for (const card of cardsIn(table, "waste")) seen.add(card);
      const unseen = deck.slice(18).filter((card) => !seen.has(card));
      assert.deepEqual(unseenAfter(table, mostTurnsIn(log)), unseen);
      // Without the log, it may show too little, but never too much.
      const fromHistory = unseenAfter(table, mostTurnsIn(movesKept(history)));
      assert.ok(unseen.every((card) => fromHistory.includes(card)));
      assert.ok(cardsIn(table, "waste").every((card) => !fromHistory.includes(card)));
      if (fromHistory.length > unseen.length) onlyInLog += 1;
    }
  }
  assert.ok(onlyInLog > 0);
});

test("the order of the cards never turned changes nothing that is said", () => {
  let differences = 0;
  for (const table of GAMES.flatMap((game) => tablesOf(game).slice(0, 12))) {
    const known = table.talon.slice(0, table.turned + table.draw * 2);
    const unseen = table.talon.slice(known.length);
    const other = { ...table, talon: [...known, ...unseen.toReversed()] };
    assert.deepEqual(movesOnOffer(other, unseen), movesOnOffer(table, unseen));
    assert.deepEqual(regrouping(other, unseen), regrouping(table, unseen));
    if (JSON.stringify(movesOnOffer(other, [])) !== JSON.stringify(movesOnOffer(table, []))) differences += 1;
  }
  assert.ok(differences > 20);
});

const COLUMNS = ["KS", "KC", "QD", "5S"];

test("playing the top card gains and loses only cards that have a place", () => {
  const table = sketch({ draw: 3, columns: COLUMNS, waste: "2C 3C 7H", stock: "9D 9C 9S 8H 4D 2S 2D" });
  assert.deepEqual(regrouping(table, []), { gained: ["8H"], lost: ["4D"] });
});

test("a card of the next pass is on offer, after the turn that turns the waste over", () => {
  const table = sketch({ draw: 3, columns: COLUMNS, waste: "2C 3C 4H 2H", stock: "9C 4D 2S 2D" });
  assert.deepEqual(movesOnOffer(table, []).later, [
    { card: "4D", turns: 1 },
    { card: "4H", turns: 4 },
  ]);
});

test("of two gaps, only the first is listed", () => {
  const table = sketch({ columns: ["9S", "", "", "2C"], waste: "8H" });
  assert.deepEqual(
    cardMoves(table).filter((move) => !fillsLaterGap(table, move)),
    ["w1", "w2"],
  );
});
