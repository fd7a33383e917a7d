"""Players who keep moving through any fault, as the browser does, and remember what the server acknowledged."""

import random
import sqlite3
import threading
from contextlib import closing, contextmanager

import httpx

from games.core.play.serializers import table_json
from games.rules.deal import deal
from games.rules.history import UNDO, History
from games.rules.moves import legal_moves
from tests.api import RemotePlayer, ok, refusal
from tests.services import wait_until


class Mover:
    def __init__(self, server, seed):
        self.player, self.dice = RemotePlayer(server), random.Random(seed)
        self.game = self.player.start(seed=seed, draw=3)
        self.history, self.acknowledged, self.refusals = History(deal(seed, 3)), [], 0
        self._choose()

    def _choose(self):
        """Batches are long enough to fill pages of the log, which takes a transaction and not one statement."""
        self.batch, self.after = [], self.history
        for _ in range(self.dice.choice([1, 1, 3, 40])):
            undoing = self.after.line and (self.after.table.home > 45 or self.dice.random() < 0.2)
            self.batch.append(UNDO if undoing else self.dice.choice(legal_moves(self.after.table) or [UNDO]))
            self.after = self.after.after(self.batch[-1])

    def step(self):
        """Sends the batch, the same one until it is acknowledged. The only refusal allowed is a clear 503."""
        try:
            response = self.player.try_moves(self.game, self.batch)
        except httpx.TransportError:
            return False
        if response.status_code != 200:
            assert refusal(response) == (503, "busy")
            assert int(response.headers["Retry-After"]) > 0
            self.refusals += 1
            return False
        self.game, self.history = response.json(), self.after
        self.acknowledged += self.batch
        assert self.game["version"] == len(self.acknowledged)
        self._choose()
        return True

    def check(self):
        """The log holds all that was acknowledged, and replays legally to the table that the server shows."""
        log = [entry["move"] for entry in ok(self.player.get(f"/games/{self.game['id']}/log"))["entries"]]
        assert log in (self.acknowledged, self.acknowledged + self.batch)
        history = History(deal(self.game["seed"], 3))
        for entry in log:
            history = history.after(entry)
        stored = self.player.read(self.game)
        assert (stored["version"], stored["table"]) == (len(log), table_json(history.table))


class Crowd:
    """Plays in the background within a `with`, and checks every game at its end."""

    def __init__(self, server, size=3):
        self.movers = [Mover(server, f"crowd-{number}") for number in range(size)]
        self.threads = [threading.Thread(target=self._play, args=[mover]) for mover in self.movers]
        self.over, self.errors = threading.Event(), []

    def _play(self, mover):
        try:
            while not self.over.wait(0 if mover.step() else 0.05):
                pass
        except Exception as error:
            self.errors.append(error)

    def _wait_for_each(self, count):
        before = [count(mover) for mover in self.movers]
        wait_until(lambda: self.errors or all(count(m) > n for m, n in zip(self.movers, before, strict=True)))
        if self.errors:
            raise self.errors[0]

    def wait_for_moves(self):
        self._wait_for_each(lambda mover: len(mover.acknowledged))

    def wait_for_refusals(self):
        self._wait_for_each(lambda mover: mover.refusals)

    def __enter__(self):
        for thread in self.threads:
            thread.start()
        return self

    def __exit__(self, kind, *error):
        try:
            if kind is None:
                self.wait_for_moves()
        finally:
            self.over.set()
            for thread in self.threads:
                thread.join()
        if kind is None:
            assert not self.errors
            for mover in self.movers:
                mover.check()


@contextmanager
def sqlite_locked(server):
    with closing(sqlite3.connect(server.data_dir / "canfield.sqlite3", timeout=30)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        yield


def assert_sqlite_is_sound(server):
    with closing(sqlite3.connect(server.data_dir / "canfield.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
