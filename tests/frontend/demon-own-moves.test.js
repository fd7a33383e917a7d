import assert from "node:assert/strict";
import { test } from "node:test";
import { OwnMoves, stepOf } from "../../frontend/static/js/features/demon/own-moves.js";
import { cardsHeld, isOut, legalMoves, play } from "../../frontend/static/js/features/demon/rules.js";
import { asSeen, dealt, sketchRound } from "./demon.js";

globalThis.document = { getElementById: () => null, documentElement: { hasAttribute: () => false } };
const { PATIENCE_MS, Sender } = await import("../../frontend/static/js/features/demon/sender.js");
const { ApiError } = await import("../../frontend/static/js/net/api.js");

/** The contract's referee, for a player in seat 0. */
class Referee {
  log = [];
  number = 1;
  revision = 0;

  constructor(round) {
    this.round = round;
  }

  get snapshot() {
    const { number, revision, round, log } = this;
    return { number, revision, over: isOut(round), version: log.length, round: asSeen(round) };
  }

  move(seat, move) {
    this.round = play(this.round, seat, move);
    this.revision += 1;
    if (seat === 0) this.log.push(move);
    return this.snapshot;
  }

  post({ round, version, moves }) {
    const refuse = (code) => new ApiError(409, { error: { code, message: code }, race: this.snapshot });
    if (round === this.number && moves.every((move, n) => this.log[version + n] === move))
      return this.snapshot;
    if (round !== this.number || isOut(this.round)) throw refuse("round_over");
    if (version !== this.log.length) throw refuse("stale");
    for (const move of moves) {
      if (isOut(this.round)) break;
      const legal = legalMoves(this.round, 0).includes(move);
      assert.ok(legal || move[1] === "f", `${move} is illegal`);
      if (!legal) throw refuse("too_late");
      this.move(0, move);
    }
    return this.snapshot;
  }
}

/** A browser. `carry` is the network: it gets a function that delivers the request. */
function join(referee, { saved, carry = (deliver) => deliver() } = {}) {
  const moves = new OwnMoves(0, saved ?? { confirmed: referee.snapshot, steps: [] });
  const player = { moves, late: [], refusals: [], reached: true, revision: -1 };
  player.push = (snapshot) => {
    if (snapshot.revision < player.revision) return;
    player.revision = snapshot.revision;
    player.late.push(...moves.receive(snapshot).late);
  };
  player.make = (...list) => {
    for (const move of list) assert.ok(moves.play(stepOf(moves.shown.tables[0], move)), move);
  };
  player.sender = new Sender(moves, {
    post: async (request) => carry(() => referee.post(request)),
    onRace: player.push,
    onRefusal: ({ code }) => player.refusals.push(code),
    onStatus: (reached) => Object.assign(player, { reached }),
  });
  player.push(referee.snapshot);
  return player;
}

function assertSettled(player, referee, log) {
  assert.deepEqual(referee.log, log);
  assert.deepEqual([player.moves.request, player.moves.shown], [null, referee.snapshot.round]);
}

const contest = () =>
  new Referee(
    sketchRound(
      "4H",
      { columns: ["6H", "9S", "8D"], waste: "8H 5H", stock: "2C 3C 4C" },
      { waste: "5H", reserve: "AD" },
    ),
  );
const settle = () => new Promise(setImmediate);

test("a move shows at once, and a rival's move elsewhere leaves it alone", async () => {
  const referee = contest();
  const player = join(referee);
  player.make("wf", "s");
  player.push(referee.move(1, "s"));
  assert.deepEqual([player.moves.shown.foundations, player.moves.shown.tables[0].turned], [["5H"], 2]);
  await player.sender.send();
  assertSettled(player, referee, ["wf", "s"]);
});

for (const told of ["by a push", "by the answer"]) {
  test(`a card that is too late comes back, and later moves stay if they mean the same: ${told}`, async () => {
    const referee = contest();
    const player = join(referee);
    // With the 5 back on the waste, "w2" would be another card. The 6 goes on the rival's 5.
    player.make("wf", "w2", "1f", "s");
    const snapshot = referee.move(1, "wf");
    if (told === "by a push") player.push(snapshot);
    await player.sender.send();
    assertSettled(player, referee, ["1f", "s"]);
    assert.deepEqual([player.late, player.refusals], [[{ card: "5H", seat: 1 }], []]);
  });
}

test("a card that no longer refills a column is played from the reserve", async () => {
  const referee = new Referee(sketchRound("4H", { columns: ["5H"], reserve: "QC QD AS" }, { waste: "5H" }));
  const player = join(referee);
  player.make("1f", "1f");
  referee.move(1, "wf");
  await player.sender.send();
  assertSettled(player, referee, ["rf"]);
});

test("with no network the moves wait, and a lost answer applies nothing twice", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const referee = contest();
  const faults = ["request", "answer"];
  const carry = (deliver) => {
    const fault = faults.shift();
    const answer = fault !== "request" && deliver();
    if (fault) throw new ApiError(0, null);
    return answer;
  };
  const player = join(referee, { carry });
  for (const move of ["s", "s"]) {
    player.make(move);
    await player.sender.send();
    assert.equal(player.reached, false);
  }
  t.mock.timers.tick(250);
  await settle();
  assert.deepEqual(referee.log, ["s", "s"]);
  player.make("s");
  t.mock.timers.tick(500);
  await settle();
  assertSettled(player, referee, ["s", "s", "s"]);
  assert.equal(player.reached, true);
});

for (const arrived of [0, 1, 2]) {
  test(`a reload sends only the moves that had not arrived, when ${arrived} had`, async () => {
    const referee = contest();
    const first = join(referee);
    first.make("s", "s");
    for (let count = 0; count < arrived; count++) referee.move(0, "s");
    const second = join(referee, { saved: JSON.parse(JSON.stringify(first.moves.saved)) });
    await second.sender.send();
    assertSettled(second, referee, ["s", "s"]);
  });
}

test("moves are given up when another device has moved in the same seat", async () => {
  const referee = contest();
  const player = join(referee);
  player.make("s", "s");
  referee.move(0, "32");
  await player.sender.send();
  assertSettled(player, referee, ["32"]);
});

test("moves end with their round, and never reach the next one", async () => {
  for (const dealtAgain of [false, true]) {
    const referee = contest();
    const player = join(referee);
    player.make("s");
    referee.move(1, "rf");
    if (dealtAgain) Object.assign(referee, { number: 2, round: contest().round });
    await player.sender.send();
    assertSettled(player, referee, []);
    assert.equal(player.moves.play(stepOf(player.moves.shown.tables[0], "s")), dealtAgain);
  }
});

test("a refusal that a snapshot does not explain gives the moves up, and is reported once", async () => {
  const referee = contest();
  const carry = () => {
    throw new ApiError(403, { error: { code: "forbidden", message: "No." } });
  };
  const player = join(referee, { carry });
  player.make("s");
  await player.sender.send();
  assertSettled(player, referee, []);
  assert.deepEqual(player.refusals, ["forbidden"]);
});

test("over a slow line, no card is lost or doubled, and the player ends on the server's table", async () => {
  let [state, losses] = [1, 0];
  const roll = (sides) => {
    state = (state * 48271) % 2147483647;
    return state % sides;
  };
  const choose = (moves) => moves.find((move) => move[1] === "f") ?? moves[roll(moves.length)];
  for (let game = 0; game < 12; game++) {
    const referee = new Referee(dealt({ seed: `slow${game}`, draw: 1, reserves: [13, 13, 13] }));
    const line = [];
    const leg = () => new Promise((arrive) => line.push(arrive));
    const carry = (deliver) => leg().then(deliver).finally(leg);
    const player = join(referee, { carry });
    for (let tick = 0; tick < 500 && !isOut(referee.round); tick++) {
      const [seat, own] = [1 + roll(2), choose(legalMoves(player.moves.shown, 0))];
      if (own) player.make(own);
      player.sender.send();
      const snapshot = referee.move(seat, choose(legalMoves(referee.round, seat)));
      if (roll(3)) line.push(() => player.push(snapshot));
      if (!roll(4)) for (const arrive of line.splice(0)) arrive();
      await settle();
      const table = player.moves.shown.tables[0];
      assert.equal(new Set(cardsHeld(table)).size + table.home, 52);
    }
    while (line.length) {
      line.shift()();
      await settle();
    }
    player.push(referee.snapshot);
    assertSettled(player, referee, referee.log);
    assert.deepEqual(player.refusals, []);
    losses += player.late.length;
  }
  assert.ok(losses > 0);
});

test("a request that is never answered is sent again, and the player is told", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const referee = contest();
  let posts = 0;
  const player = join(referee, { carry: (deliver) => (posts++ ? deliver() : new Promise(() => {})) });
  player.make("wf");
  player.sender.send();
  t.mock.timers.tick(PATIENCE_MS);
  await settle();
  assert.equal(player.reached, false);
  t.mock.timers.tick(PATIENCE_MS);
  await settle();
  assertSettled(player, referee, ["wf"]);
  assert.equal(player.reached, true);
});
