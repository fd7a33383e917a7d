"""How many players a server holds, each moving once a second. The rate limits are on."""

import asyncio
import json
from statistics import median
from time import perf_counter
from typing import NamedTuple

from benchmarks.load_isolation import PING_SECONDS
from benchmarks.load_players import Player, close_all, paced, start_players
from benchmarks.load_servers import RATE_LIMITS, canfield
from benchmarks.load_tables import heading, percentile_ms, row
from games.rules.moves import TURN
from tests.services import Postgres, Redis

STEP, LARGEST_CROWD, SECONDS, P99_LIMIT_MS, TRIES = 50, 2000, 6, 100, 3
HOLD_SECONDS = 2.0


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


class Held(NamedTuple):
    players: int
    delays: list[float]


async def crowd() -> None:
    heading("Set-up", "One request a move", "Median, p99", "As the table sends", "Median, p99", "Ratio")
    await _compare("One process, SQLite", 1)


async def crowds() -> None:
    heading("Set-up", "One request a move", "Median, p99", "As the table sends", "Median, p99", "Ratio")
    with Redis() as redis, Postgres(fsync=True) as postgres:
        await _compare("Two processes, SQLite and Redis", 2, REDIS_URL=redis.url)
        for label, workers in (("One process", 1), ("Two processes", 2)):
            env = {"REDIS_URL": redis.url, "DATABASE_URL": postgres.database(f"crowd{workers}")}
            await _compare(f"{label}, PostgreSQL and Redis", workers, **env)


async def _compare(label: str, workers: int, **env: str) -> None:
    plain = await _most_held(Player, STEP, workers, env)
    batched = await _most_held(Browser, plain.players, workers, env)
    row(label, *_cells(plain), *_cells(batched), f"{batched.players / plain.players:.2f}×")


def _cells(held: Held) -> tuple[str, str]:
    return (
        f"{held.players:,}",
        f"{1000 * median(held.delays):.0f} ms, {percentile_ms(held.delays, 99):.0f} ms",
    )


async def _most_held(kind: type[Player], first: int, workers: int, env: dict[str, str]) -> Held:
    """Add players until p99 exceeds the limit in every try."""
    held = None
    with canfield(workers, **RATE_LIMITS, **env) as server:
        players: list[Player] = []
        for size in range(first, LARGEST_CROWD + 1, STEP):
            players += await start_players(server.port, range(len(players), size), kind)
            for _try in range(TRIES):
                if percentile_ms(delays := await paced(players, SECONDS), 99) < P99_LIMIT_MS:
                    held = Held(size, delays)
                    break
            else:
                break
        close_all(players)
        await asyncio.sleep(0.1)
    assert held, f"The server did not hold {first} players."
    return held
