"""The bystander is a player in an unrelated game. Their move times show how much a load slows other players."""

import asyncio
from collections.abc import Awaitable, Callable
from statistics import median
from time import perf_counter
from typing import NamedTuple, TypeVar

from benchmarks.load_players import Player, start_players
from benchmarks.load_servers import Running
from benchmarks.load_tables import heading, percentile_ms, row

T = TypeVar("T")

GAP_SECONDS = 0.05
IDLE_SECONDS = 4


class Measurement(NamedTuple):
    delays: list[float]
    cpu: float  # the server's share of a core


async def time_while(
    work: Awaitable[T], step: Callable[[], Awaitable[float]], server: Running
) -> tuple[T, Measurement]:
    """Repeat `step`, which returns its own duration, until `work` ends. Gaps vary, so as not to sync with the load."""
    task, delays = asyncio.ensure_future(work), list[float]()
    began, cpu = perf_counter(), server.cpu_seconds()
    while not task.done():
        delays.append(await step())
        await asyncio.sleep(GAP_SECONDS * (0.5 + len(delays) * 0.618 % 1))
    return await task, Measurement(delays, (server.cpu_seconds() - cpu) / (perf_counter() - began))


class Bystander:
    """A move that fails stops the benchmark."""

    player: Player
    idle: Measurement

    def __init__(self, server: Running) -> None:
        self.server = server

    async def start_playing(self) -> "Bystander":
        [self.player] = await start_players(self.server.port, range(1))
        _nothing, self.idle = await self.during(asyncio.sleep(IDLE_SECONDS))
        return self

    async def during(self, work: Awaitable[T]) -> tuple[T, Measurement]:
        return await time_while(work, self._move, self.server)

    async def _move(self) -> float:
        began = perf_counter()
        return await self.player.move() - began


def bystander_heading(title: str) -> None:
    heading(title, "Bystander's median", "To idle", "p95", "Slowest", "Server's CPU", "Result")


def bystander_row(label: str, measurement: Measurement, idle: Measurement, result: str) -> None:
    row(
        label,
        f"{1000 * median(measurement.delays):.1f} ms",
        f"{median(measurement.delays) / median(idle.delays):.2f}×",
        f"{percentile_ms(measurement.delays, 95):.0f} ms",
        f"{1000 * max(measurement.delays):.0f} ms",
        f"{measurement.cpu:.0%}",
        result,
    )
