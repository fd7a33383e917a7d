// Each Outbox is a tab. They share one storage and get no storage events, like tabs that are frozen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const boot = { known: true, catalog: { messages: {} } };
globalThis.window = globalThis;
globalThis.document = {
  getElementById: () => ({ textContent: JSON.stringify(boot) }),
  documentElement: { hasAttribute: () => false },
};
const { Outbox } = await import("../../frontend/static/js/net/outbox.js");
const { storedGames } = await import("../../frontend/static/js/net/stored-games.js");
/** What each release left in local storage. The games are the answers of its own server. */
const RELEASED = JSON.parse(readFileSync(new URL("released-records.json", import.meta.url)));

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** A server that keeps a log by the API's rules. `network` says what becomes of each request. */
function setUp({ mock }) {
  mock.timers.reset();
  mock.timers.enable({ apis: ["setTimeout"] });
  globalThis.localStorage = new Storage();
  const server = { log: [], ms: [], requests: [], network: async () => "up" };
  const game = () => ({
    id: "g",
    version: server.log.length,
    revision: server.log.length,
    table: {},
    state: "playing",
  });

  function answer({ version, moves, ms }) {
    if (version === server.log.length) {
      server.log.push(...moves);
      server.ms.push(...ms);
    } else if (String(server.log.slice(version, version + moves.length)) !== String(moves))
      return [409, { error: { code: "stale", message: "Stale." }, game: game() }];
    return [200, game()];
  }

  globalThis.fetch = async (_url, { body }) => {
    server.requests.push(JSON.parse(body));
    const fate = await server.network();
    if (fate === "down") throw new TypeError();
    const [status, json] = answer(JSON.parse(body));
    if (fate === "answer lost") throw new TypeError();
    if (fate === "answer late") await new Promise((resume) => setTimeout(resume, 700));
    return { status, ok: status === 200, headers: new Map(), text: async () => JSON.stringify(json) };
  };

  function openTab(access = "own") {
    const outbox = new Outbox({ game: game(), access, owner: null });
    const events = [];
    outbox.onEvent = ({ kind }) => events.push(kind);
    outbox.markOpened();
    const play = (move, ms = 0) => {
      outbox.sync();
      outbox.add([move], ms, move.startsWith("s"));
    };
    return { outbox, events, play };
  }

  async function wait(ms) {
    for (let left = ms; left >= 0; left -= 100) {
      await new Promise(setImmediate);
      if (left) mock.timers.tick(100);
    }
  }

  return { server, game, openTab, wait };
}

const sentMoves = ({ requests }) => requests.map(({ moves }) => moves.join(" "));

test("stock turns are stored at once, and sent with the next card move and their own times", async (t) => {
  const { server, openTab, wait } = setUp(t);
  const { outbox, play } = openTab();
  await wait(0);
  play("s", 300);
  await wait(1700);
  play("s", 1700);
  assert.deepEqual(storedGames()[0].batches, [{ moves: ["s", "s"], ms: [300, 1700] }]);
  assert.equal(outbox.overdue, false);
  play("w1", 50);
  await wait(0);
  assert.deepEqual(server.requests, [
    { version: 0, moves: ["s", "s", "w1"], ms: [300, 1700, 50], screen: outbox.token },
  ]);
  assert.match(outbox.token, /^[A-Za-z0-9]{1,32}$/);
});

test("no turn is held for two seconds, even in an endless run", async (t) => {
  const { server, openTab, wait } = setUp(t);
  const { play } = openTab();
  await wait(0);
  for (let turn = 0; turn < 8; turn += 1) {
    play("s");
    await wait(500);
  }
  assert.deepEqual(sentMoves(server), ["s s s s", "s s s s"]);
});

test("a tab that missed another's moves plays on after them", async (t) => {
  const { server, openTab, wait } = setUp(t);
  server.network = async () => "down";
  const [first, second] = [openTab(), openTab()];
  for (const move of ["a", "b"]) second.play(move);
  first.play("c");
  second.play("d");
  assert.deepEqual(first.events, ["changed"]);
  server.network = async () => "up";
  await wait(1000);
  assert.deepEqual(server.log, ["a", "b", "c", "d"]);
});

test("a tab that may only watch leaves another tab's moves in storage", (t) => {
  const { server, openTab } = setUp(t);
  server.network = async () => "down";
  const watcher = openTab("watch");
  openTab().play("s");
  watcher.outbox.markOpened();
  assert.deepEqual(storedGames()[0].batches[0].moves, ["s"]);
});

test("moves that another tab overwrote in the same instant are stored again", (t) => {
  const { openTab } = setUp(t);
  const { outbox, play } = openTab();
  const before = { ...localStorage };
  play("s");
  Object.assign(localStorage, before);
  outbox.sync();
  assert.deepEqual(storedGames()[0].batches[0].moves, ["s"]);
});

test("every tab that showed refused moves is told, and none brings them back", async (t) => {
  const { server, openTab, wait } = setUp(t);
  const frozen = openTab();
  await wait(0);
  for (const move of ["s1", "s2", "s3"]) frozen.play(move);
  server.log.push("elsewhere");
  const other = openTab();
  await wait(0);
  other.play("s4");
  await wait(2000);
  assert.deepEqual(server.log, ["elsewhere", "s4"]);
  for (const { events } of [frozen, other]) assert.equal(events[0], "refused");
});

test("with storage full, moves are still sent", async (t) => {
  const { server, openTab, wait } = setUp(t);
  const { outbox, play } = openTab();
  localStorage.setItem = () => assert.fail("full");
  for (const move of ["s", "a", "s"]) play(move);
  await wait(2000);
  assert.deepEqual([server.log, outbox.waiting], [["s", "a", "s"], false]);
});

test("three tabs on a bad network save every move once, in order", async (t) => {
  for (let seed = 1; seed <= 25; seed += 1) {
    let state = seed;
    const pick = (list) => {
      state = (state * 48271) % 2147483647;
      return list[state % list.length];
    };
    const { server, game, openTab, wait } = setUp(t);
    server.network = async () => {
      await new Promise((resume) => setTimeout(resume, pick([0, 100, 600])));
      return pick(["up", "up", "down", "answer lost", "answer late"]);
    };
    const [tabs, played] = [[openTab(), openTab(), openTab()], []];
    for (let count = 0; count < 40; count += 1) {
      played.push(pick(["s", "w"]) + count);
      pick(tabs).play(played.at(-1), count);
      await wait(pick([0, 100, 1000]));
      if (pick([true, false])) pick(tabs).outbox.receive(game());
    }
    server.network = async () => "up";
    await wait(12_000);
    assert.deepEqual(server.log, played, `seed ${seed}`);
    assert.deepEqual(server.ms, [...played.keys()]);
    assert.ok(tabs.every(({ outbox, events }) => !outbox.waiting && !events.includes("refused")));
  }
});

function storeAndRead(record, changes = {}) {
  const game = { ...record.game, id: "g", ...changes };
  localStorage.setItem("canfield:game:g", JSON.stringify({ ...record, game }));
  return storedGames()[0];
}

for (const [release, record] of Object.entries(RELEASED)) {
  test(`a game from release ${release} gets every field that a game has now`, (t) => {
    setUp(t);
    const types = readFileSync(new URL("../../frontend/types/api.d.ts", import.meta.url), "utf8");
    const fields = types.match(/^ {8}Game: \{.*?^ {8}\}/ms)[0].match(/(?<=^ {12})\w+/gm);
    const { game, owner } = storeAndRead(record);
    assert.deepEqual(Object.keys(game).sort(), fields.sort());
    assert.deepEqual([game.rules, game.state, game.contests, owner], ["classic", "playing", {}, null]);
    assert.deepEqual(game.may, record.game.may ?? { own: ["move"], play: ["move"], watch: [] });
  });

  test(`a game from release ${release} has a standing`, (t) => {
    setUp(t);
    const read = (changes) => storeAndRead(record, changes).game;
    assert.equal(read({ stuck: true }).state, "no_moves");
    assert.equal(read({ stuck: true, status: "resigned" }).state, "resigned");
    assert.deepEqual(read({ daily: "2026-12-01", ranked: true }).contests, { daily: "counts" });
    assert.deepEqual(read({ daily: "2026-12-01", ranked: false }).contests, { daily: "practice" });
  });

  test(`the unsaved moves from release ${release} reach the server`, async (t) => {
    const { server, wait } = setUp(t);
    server.log.push("s");
    const outbox = new Outbox(storeAndRead(record));
    await wait(100);
    assert.deepEqual(server.log, ["s", ...record.batches.flatMap(({ moves }) => moves)]);
    assert.deepEqual(server.ms, [700, 400, 900]);
    assert.equal(outbox.waiting, false);
  });

  test(`a game from release ${release} gives way to the server's copy, but not to an older one`, (t) => {
    const { game } = setUp(t);
    const outbox = new Outbox(storeAndRead({ ...record, batches: [] }));
    outbox.markOpened();
    const [older, same] = [0, 1].map((revision) => ({ ...game(), version: revision, revision }));
    outbox.receive(older);
    assert.equal(outbox.game.version, 1);
    outbox.receive(same);
    assert.deepEqual(storedGames()[0].game, same);
  });
}
