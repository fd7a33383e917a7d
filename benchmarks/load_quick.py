"""A crowd asks for a quick match within ten seconds, on two processes with PostgreSQL. The rate limits are on."""

import asyncio
import json
import os
import random
from collections import Counter
from datetime import datetime, timedelta
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from benchmarks.load_bystander import Bystander, bystander_heading, bystander_row
from benchmarks.load_isolation import new_players
from benchmarks.load_players import TIMEOUT, Connection, close_all
from benchmarks.load_servers import RATE_LIMITS, Running, canfield
from benchmarks.load_tables import percentile_ms
from tests.services import Postgres, Redis

PLAYERS = int(os.environ.get("QUICK_PLAYERS", 1000))
SECONDS = 10
COUNTDOWN = timedelta(seconds=4)


class Seated(NamedTuple):
    race: str
    asked_at: datetime  # by the server's clock, which is this machine's
    seconds: float  # until the answer
    refusals: int


class Workers(Running):
    def cpu_seconds(self) -> float:
        """The first process only supervises."""
        return self.children_cpu_seconds()


async def quick() -> None:
    bystander_heading(f"{PLAYERS:,} ask for a quick match in {SECONDS} s")
    with Redis() as redis, Postgres(fsync=True) as postgres:
        for label, live in (("Each only asks", False), ("Each also holds the race's socket", True)):
            env = {"REDIS_URL": redis.url, "DATABASE_URL": postgres.database(f"quick_{live}".lower())}
            with canfield(2, **RATE_LIMITS, **env) as server:
                await _measure(label, Workers(*server), live)


async def _measure(label: str, server: Running, live: bool) -> None:
    """The bystander is timed until the crowd has its cards. Without sockets, the last race may still be gathering."""
    players, rng = await new_players(server, PLAYERS), random.Random(0)
    bystander = await Bystander(server).start_playing()
    seats, measured = await bystander.during(
        asyncio.gather(*(_match(player, rng.uniform(0, SECONDS), live) for player in players))
    )
    races = [await _only_race(player, seat) for player, seat in zip(players, seats, strict=True)]
    counted = Counter(seat.race for seat in seats)
    for race in races:
        assert sum(seat["kind"] == "player" for seat in race["seats"]) == counted[race["id"]], race
    waits = [
        (datetime.fromisoformat(race["starts_at"]) - COUNTDOWN - seat.asked_at).total_seconds()
        for race, seat in zip(races, seats, strict=True)
    ]
    answers = [seat.seconds for seat in seats]
    result = (
        f"Each seated once, in {len(counted)} races; answered in {1000 * median(answers):.0f} ms, "
        f"p99 {percentile_ms(answers, 99):.0f} ms; {sum(seat.refusals for seat in seats)} requests or sockets refused; "
        f"longest wait for the countdown {max(waits):.1f} s"
    )
    bystander_row(label, measured, bystander.idle, result)
    close_all([*players, bystander.player])
    await asyncio.sleep(0.1)


async def _match(player: Connection, delay: float, live: bool) -> Seated:
    await asyncio.sleep(delay)
    began, asked_at, refusals = perf_counter(), datetime.now().astimezone(), 0
    while (reply := await player.ask("POST", "/races/quick", {"kind": "race", "live": live})).status == 503:
        refusals += 1
        await asyncio.sleep(2)  # as Retry-After says
    race, seconds = reply.json(), perf_counter() - began
    if live:
        refusals += await _follow_until_dealt(player, race["id"])
    else:
        await asyncio.sleep(COUNTDOWN.total_seconds())
    return Seated(race["id"], asked_at, seconds, refusals)


async def _follow_until_dealt(player: Connection, race_id: str) -> int:
    """Return how often a busy server dropped the socket. A page then opens another, as this does."""
    dropped = 0
    async with asyncio.timeout(3 * TIMEOUT):
        while True:
            try:
                async with connect(**player.socket_options(f"races/{race_id}")) as socket:
                    while json.loads(await socket.recv())["race"]["status"] != "running":
                        pass
                return dropped
            except (WebSocketException, TimeoutError):
                dropped += 1
                await asyncio.sleep(1)


async def _only_race(player: Connection, seat: Seated) -> Any:
    """Check that the player has one seat in all, and has been dealt a game in it."""
    async with asyncio.timeout(TIMEOUT):
        while True:
            [race] = (await player.ask("GET", "/races")).json()["results"]
            assert (race["id"], sum(each["you"] for each in race["seats"])) == (seat.race, 1), race
            if race["game"]:
                return race
            await asyncio.sleep(0.5)
