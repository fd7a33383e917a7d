"""Tables of four at Racing Demon, with each player moving once a second. The rate limits are on."""

import asyncio
import json
import random
from bisect import bisect_left
from statistics import median
from time import perf_counter
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection

from benchmarks.load_bystander import Bystander
from benchmarks.load_crowd import Crowd
from benchmarks.load_isolation import PING_SECONDS
from benchmarks.load_players import (
    AT_ONCE,
    DRAW,
    TIMEOUT,
    Connection,
    Player,
    Step,
    close_all,
    compare_throughput,
    start_players,
)
from benchmarks.load_servers import RATE_LIMITS, Running, canfield
from benchmarks.load_tables import heading, percentile_ms, row
from games.rules.demon import ROUND_COUNTS
from games.rules.moves import TURN

SEATS, TABLES = 4, 50
STEADY_SECONDS = 40  # long enough for every socket to ping, and to renew its presence


class Pushed(msgspec.Struct):
    """The round is decoded only when it is needed, since this client shares the machine with the server."""

    revision: int
    round: msgspec.Raw


class Message(msgspec.Struct):
    race: Pushed | None = None  # a pong has none


class Seat(Connection):
    socket: ClientConnection

    def __init__(self, port: int, number: int) -> None:
        super().__init__(port)
        self.index, self.rng = number % SEATS, random.Random(number)
        self.arrivals: list[tuple[int, float]] = []  # each newer revision, and when it was pushed
        self.round, self.changed = msgspec.Raw(b"null"), asyncio.Event()

    async def sit(self, race_id: str) -> None:
        self.path = f"/races/{race_id}"
        (await self.ask("POST", f"{self.path}/join")).json()
        self.socket = await self.open_socket(f"races/{race_id}")
        self.listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        async for text in self.socket:
            race = msgspec.json.decode(text, type=Message).race
            if race and (not self.arrivals or race.revision > self.arrivals[-1][0]):
                self.arrivals.append((race.revision, perf_counter()))
                self.round = race.round
                self.changed.set()

    async def arrival(self, revision: int) -> float:
        """When this revision, or a later one, reached this screen."""
        async with asyncio.timeout(TIMEOUT):
            while not self.arrivals or self.arrivals[-1][0] < revision:
                self.changed.clear()
                await self.changed.wait()
        return self.arrivals[bisect_left(self.arrivals, (revision, 0))][1]

    async def keep_pace(self, seconds: float) -> list[tuple[int, float]]:
        """For each move that stood, its revision and when it was due."""
        began, made = perf_counter() + self.rng.random(), []
        for tick in range(round(seconds)):
            await asyncio.sleep(began + tick - perf_counter())
            if revision := await self._move(msgspec.json.decode(self.round)):
                made.append((revision, began + tick))
            if self.rng.random() < 1 / PING_SECONDS:
                await self.socket.send(json.dumps({"type": "ping"}))
        return made

    async def _move(self, shown: Any) -> int | None:
        table = shown["tables"][self.index]
        if not table["legal"]:  # as between two rounds
            return None
        useful = [move for move in table["legal"] if move[0] == "r" or move[1:] == "f"]
        move = self.rng.choice(useful or table["legal"])
        return await self._send(shown, move)

    async def turn_stock(self) -> None:
        assert await self._send(msgspec.json.decode(self.round), TURN)

    async def _send(self, shown: Any, move: str) -> int | None:
        body = {"round": shown["number"], "version": shown["tables"][self.index]["version"], "moves": [move]}
        reply = await self.ask("POST", f"{self.path}/moves", body)
        if reply.status == 409:
            assert json.loads(reply.body)["error"]["code"] in ("too_late", "round_over"), reply
            return None
        assert reply.status == 200, reply
        revision = msgspec.json.decode(reply.body, type=Pushed).revision
        await self.arrival(revision)
        return revision

    def close(self) -> None:
        super().close()
        self.listening.cancel()
        self.socket.transport.close()


async def start_table(port: int, number: int) -> list[Seat]:
    seats = [await Seat(port, SEATS * number + index).open() for index in range(SEATS)]
    terms = {"kind": "demon", "draw": DRAW, "rounds": ROUND_COUNTS[-1]}
    race = (await seats[0].ask("POST", "/races", terms)).json()
    for seat in seats:
        await seat.sit(race["id"])
    (await seats[0].ask("POST", f"{seats[0].path}/start")).json()
    return seats


async def play_table(seats: list[Seat], seconds: float) -> list[float]:
    """For each move, the time from when it was due until the last rival had it."""
    made = await asyncio.gather(*(seat.keep_pace(seconds) for seat in seats))
    return [
        max([await rival.arrival(revision) for rival in seats if rival is not seat]) - due
        for seat, own in zip(seats, made, strict=True)
        for revision, due in own
    ]


class Tables(Crowd):
    def __init__(self, server: Running, size: int) -> None:
        super().__init__(server, Player, size)
        self.tables: list[list[Seat]] = []

    async def seat_all(self) -> None:
        numbers = range(len(self.tables), -(-self.size // SEATS))
        for at in range(0, len(numbers), step := AT_ONCE // SEATS):
            self.tables += await asyncio.gather(
                *(start_table(self.server.port, n) for n in numbers[at : at + step])
            )
        async with asyncio.timeout(TIMEOUT):
            while any(bytes(seat.round) == b"null" for seats in self.tables for seat in seats):
                await asyncio.sleep(0.1)

    async def play(self, seconds: float) -> list[float]:
        await self.seat_all()
        delays = await asyncio.gather(*(play_table(seats, seconds) for seats in self.tables))
        return [delay for own in delays for delay in own]

    def close(self) -> None:
        close_all([seat for seats in self.tables for seat in seats])


async def demon(tables: int = TABLES, seconds: float = STEADY_SECONDS) -> None:
    with canfield(**RATE_LIMITS) as server:
        bystander, crowd = await Bystander(server).start_playing(), Tables(server, SEATS * tables)
        await crowd.seat_all()
        delays, beside = await bystander.during(crowd.play(seconds))
        close_all([crowd, bystander.player])
        await asyncio.sleep(0.1)
    heading(
        "Tables of four", "Moves a second", "To the rivals: median, p99", "Bystander to idle", "Server's CPU"
    )
    row(
        tables,
        f"{len(delays) / seconds:.0f}",
        f"{1000 * median(delays):.0f} ms, {percentile_ms(delays, 99):.0f} ms",
        f"{median(beside.delays) / median(bystander.idle.delays):.2f}×",
        f"{beside.cpu:.0%}",
    )


async def demon_speed() -> None:
    """Sixteen players move as fast as they are answered. At the tables they turn the stock, so no round ends."""
    with canfield() as one, canfield() as other:
        players, crowd = await start_players(one.port, range(16)), Tables(other, 16)
        await crowd.seat_all()
        solitaire: list[Step] = [player.move for player in players]
        tables: list[Step] = [seat.turn_stock for seats in crowd.tables for seat in seats]
        results = await compare_throughput([(one, solitaire), (other, tables)], 16)
        close_all([*players, crowd])
        await asyncio.sleep(0.1)
    heading("One process", "Moves a second", "CPU each", "To solitaire")
    labels = ("Solitaire, with one push", "Racing Demon, with four")
    for label, (rate, cpu) in zip(labels, results, strict=True):
        row(label, f"{rate:,.0f}", f"{cpu:.2f} ms", f"{rate / results[0][0]:.2f}×")


async def demon_crowd(first: int = 120) -> None:
    """The two servers take turns, so that the machine's changing speed affects both equally."""
    with canfield(**RATE_LIMITS) as one, canfield(**RATE_LIMITS) as other:
        solitaire, tables = Crowd(one, Player, first), Tables(other, first)
        while growing := [each for each in (solitaire, tables) if each.growing]:
            for each in growing:
                await each.try_once()
        close_all([*solitaire.players, tables])
        await asyncio.sleep(0.1)
    heading("Solitaire players", "Median, p99", "Racing Demon players", "Median, p99", "Ratio")
    row(*solitaire.cells(), *tables.cells(), f"{tables.held / solitaire.held:.2f}×")
