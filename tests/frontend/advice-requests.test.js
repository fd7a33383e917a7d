import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut, play } from "../../frontend/static/js/game/rules.js";
import { AdviceRequests } from "../../frontend/static/js/table/aids/advice-requests.js";
import { deckFor } from "./golden.js";

/** A game on a mock clock. `sent` has each request, for the test to answer. */
function setUp({ mock }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const session = {
    table: layOut(deckFor("hello"), 1),
    version: 0,
    saved: async () => {},
    refresh: mock.fn(),
  };
  const sent = [];
  const request = () => new Promise((resolve, reject) => sent.push({ resolve, reject }));
  const requests = new AdviceRequests(session, request, () => {});
  const wait = async (ms) => {
    await new Promise(setImmediate);
    mock.timers.tick(ms);
    await new Promise(setImmediate);
  };
  const show = (table) => {
    Object.assign(session, { table, version: session.version + 1 });
    requests.update();
  };
  requests.update();
  return { session, sent, requests, wait, show, turn: () => show(play(session.table, "s")) };
}

test("quick turns of the stock send one request, for the last table", async (context) => {
  const { sent, requests, wait, turn } = setUp(context);
  for (let taps = 0; taps < 30; taps += 1) {
    await wait(150);
    turn();
  }
  await wait(250);
  assert.equal(sent.length, 1);
  sent[0].resolve({ version: 30, chance: 0.5 });
  await wait(0);
  assert.equal(requests.advice.chance, 0.5);
});

test("a late answer is kept for its own table, and no second request overlaps it", async (context) => {
  const { session, sent, requests, wait, show, turn } = setUp(context);
  const first = session.table;
  await wait(250);
  turn();
  await wait(5000);
  assert.equal(sent.length, 1);
  sent[0].resolve({ version: 0, chance: 0.1 });
  await wait(0);
  assert.equal(requests.advice, undefined);
  show(first);
  assert.equal(requests.advice.chance, 0.1);
  await wait(5000);
  assert.equal(sent.length, 1);
});

test("an answer for another screen's table is dropped, and the game is read again", async (context) => {
  const { session, sent, requests, wait } = setUp(context);
  await wait(250);
  sent[0].resolve({ version: 3, chance: 0.9 });
  await wait(0);
  assert.equal(requests.advice, undefined);
  assert.equal(session.refresh.mock.callCount(), 1);
});

test("no move cuts short the wait that a busy server asks for", async (context) => {
  const { sent, wait, turn } = setUp(context);
  await wait(250);
  sent[0].reject({ temporary: true, retryAfter: 5 });
  for (let second = 0; second < 5; second += 1) {
    turn();
    await wait(1000);
  }
  assert.equal(sent.length, 1);
  await wait(250);
  assert.equal(sent.length, 2);
});

test("nothing is sent once the switch is off, even if it was waiting for a save", async (context) => {
  const { session, sent, requests, wait } = setUp(context);
  session.saved = () => new Promise((resolve) => setTimeout(resolve, 1000));
  await wait(250);
  requests.stop();
  await wait(5000);
  assert.equal(sent.length, 0);
});
