"""How many players a server holds, each moving once a second. The rate limits are on."""

import asyncio
import json
from statistics import median
from time import perf_counter

from benchmarks.load_isolation import PING_SECONDS
from benchmarks.load_players import Player, close_all, paced, start_players
from benchmarks.load_servers import RATE_LIMITS, Running, canfield
from benchmarks.load_tables import heading, percentile_ms, row
from games.rules.moves import TURN
from tests.services import Postgres, Redis

GROWTH, LARGEST_CROWD, SECONDS, P99_LIMIT_MS, TRIES = 1.1, 2000, 6, 100, 3
HOLD_SECONDS = 2.0
HEADINGS = ("Set-up", "One request a move", "Median, p99", "As the table sends", "Median, p99", "Ratio")


class Browser(Player):
    """Sends turns of the stock together, is not pushed its own moves, and so pings, as the table does."""

    screen = "benchmark"
    held = 0  # moves that are made but not sent

    async def keep_pace(self, seconds: float, gap: float) -> list[float]:
        """A delay counts from when the request was due. Turns that are still held at the end stay for the next call."""
        began, delays = perf_counter() + self.rng.uniform(0, gap), []
        for tick in range(round(seconds / gap)):
            due = began + tick * gap
            await asyncio.sleep(due - perf_counter())
            if self.held * gap >= HOLD_SECONDS:  # just before this tick's move, which is the worse case
                delays.append(await self._send_held() - due)
            self.held += 1
            if self.line[self.version + self.held - 1] != TURN:
                delays.append(await self._send_held() - due)
            if self.rng.random() < gap / PING_SECONDS:
                await self.socket.send(json.dumps({"type": "ping"}))
                await self.socket.recv()
        return delays

    async def _send_held(self) -> float:
        count, self.held = self.held, 0
        return await self.move(count)


class Crowd:
    """It grows by a tenth at a time, until p99 exceeds the limit in several tries in a row."""

    def __init__(self, server: Running, kind: type[Player], size: int) -> None:
        self.server, self.kind, self.size = server, kind, size
        self.players: list[Player] = []
        self.held, self.delays, self.failures = 0, list[float](), 0

    @property
    def growing(self) -> bool:
        return self.failures < TRIES and self.size <= LARGEST_CROWD

    async def play(self, seconds: float) -> list[float]:
        self.players += await start_players(self.server.port, range(len(self.players), self.size), self.kind)
        return await paced(self.players, seconds)

    async def try_once(self) -> None:
        delays = await self.play(SECONDS)
        self.failures += 1
        if percentile_ms(delays, 99) < P99_LIMIT_MS:
            self.held, self.delays, self.failures, self.size = self.size, delays, 0, round(self.size * GROWTH)

    def cells(self) -> tuple[str, str]:
        assert self.held, f"The server did not hold {self.size} players."
        return (
            f"{self.held:,}",
            f"{1000 * median(self.delays):.0f} ms, {percentile_ms(self.delays, 99):.0f} ms",
        )


async def crowd() -> None:
    heading(*HEADINGS)
    await _compare("One process, SQLite", 1, 120)


async def crowds() -> None:
    heading(*HEADINGS)
    with Redis() as one, Redis() as other, Postgres(fsync=True) as postgres:
        shared = [{"REDIS_URL": redis.url} for redis in (one, other)]
        await _compare("Two processes, SQLite and Redis", 2, 120, *shared)
        for label, workers in (("One process", 1), ("Two processes", 2)):
            envs = [
                env | {"DATABASE_URL": postgres.database(f"crowd{workers}_{at}")}
                for at, env in enumerate(shared)
            ]
            await _compare(f"{label}, PostgreSQL and Redis", workers, 80, *envs)


async def _compare(label: str, workers: int, first: int, *envs: dict[str, str]) -> None:
    """The two servers take turns, so that the machine's changing speed affects both equally."""
    one, other = (RATE_LIMITS | env for env in envs or ({}, {}))
    with canfield(workers, **one) as plain_server, canfield(workers, **other) as browsers_server:
        plain, browsers = Crowd(plain_server, Player, first), Crowd(browsers_server, Browser, first * 3 // 2)
        while growing := [each for each in (plain, browsers) if each.growing]:
            for each in growing:
                await each.try_once()
        close_all([*plain.players, *browsers.players])
        await asyncio.sleep(0.1)
    row(label, *plain.cells(), *browsers.cells(), f"{browsers.held / plain.held:.2f}×")
