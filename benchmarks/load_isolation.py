"""Measures how much crowds, slow hints and changing cookies delay a bystander, with the default rate limits."""

import asyncio
import json
import random
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from itertools import count
from time import perf_counter
from typing import Any

from websockets.asyncio.client import ClientConnection

from benchmarks.load_bystander import IDLE_SECONDS, Bystander, bystander_heading, bystander_row, time_while
from benchmarks.load_players import AT_ONCE, DRAW, Connection, close_all, winning_games
from benchmarks.load_servers import RATE_LIMITS, Running, canfield
from games.rules.moves import TURN

SECONDS = 16
PING_SECONDS = 15  # as a browser
HARD_SEED = "survey-1816"


async def new_players(server: Running, number: int) -> list[Connection]:
    async def one() -> Connection:
        player = await Connection(server.port).open()
        (await player.ask("PATCH", "/me")).json()
        return player

    players: list[Connection] = []
    while len(players) < number:
        players += await asyncio.gather(*(one() for _ in range(min(AT_ONCE, number - len(players)))))
    return players


class Viewers:
    """Each holds a socket, takes every push, and pings."""

    def __init__(self) -> None:
        self.sockets: list[ClientConnection] = []
        self.tasks: list[asyncio.Task[None]] = []
        self.pushes = 0

    async def add(self, players: list[Connection], path: str) -> None:
        for at in range(0, len(players), AT_ONCE):
            for socket in await asyncio.gather(
                *(each.open_socket(path) for each in players[at : at + AT_ONCE])
            ):
                self.sockets.append(socket)
                self.tasks += [asyncio.create_task(work) for work in (self._read(socket), self._ping(socket))]

    async def _read(self, socket: ClientConnection) -> None:
        async for message in socket:
            self.pushes += '"pong"' not in message[:20]

    async def _ping(self, socket: ClientConnection) -> None:
        await asyncio.sleep(random.uniform(0, PING_SECONDS))
        while True:
            await socket.send(json.dumps({"type": "ping"}))
            await asyncio.sleep(PING_SECONDS)

    def result(self) -> str:
        assert all(socket.close_code is None for socket in self.sockets)
        return f"{self.pushes / len(self.sockets) / SECONDS:.1f} pushes a second each" if self.sockets else ""

    def close(self) -> None:
        for task in self.tasks:
            task.cancel()
        close_all([socket.transport for socket in self.sockets])


async def play(player: Connection, game: Any, next_moves: Callable[[], list[str]]) -> None:
    """One request a second. `game` is kept up to date."""
    began = perf_counter() + random.random()
    for turn in range(SECONDS):
        await asyncio.sleep(began + turn - perf_counter())
        body = {"version": game["version"], "moves": next_moves()}
        game.update((await player.ask("POST", f"/games/{game['id']}/moves", body)).json())


async def board() -> None:
    def card_move_and_back(game: Any) -> Callable[[], list[str]]:
        """Every card move changes the leaderboard, even if it is undone."""

        def moves() -> list[str]:
            card_move = next((move for move in game["table"]["legal"] if move != TURN), None)
            return [card_move, "undo"] if card_move else [TURN]

        return moves

    bystander_heading("50 play the daily")
    with canfield(**RATE_LIMITS) as server:
        today, viewers = datetime.now(UTC).date().isoformat(), Viewers()
        players = await new_players(server, 50)
        games = [(await player.ask("POST", "/games", {"daily": today})).json() for player in players]
        bystander = await Bystander(server).start_playing()
        for size in (0, 35, 200, 2000):
            joining = players[:35] if size == 35 else await new_players(server, size - len(viewers.sockets))
            await viewers.add(joining, f"daily/{today}")
            viewers.pushes = 0
            playing = (
                play(each, game, card_move_and_back(game)) for each, game in zip(players, games, strict=True)
            )
            _done, measurement = await bystander.during(asyncio.gather(*playing))
            bystander_row(
                f"{size:,} viewers of its leaderboard", measurement, bystander.idle, viewers.result()
            )
        viewers.close()
        close_all([bystander.player, *players])


async def spectators() -> None:
    def up_to_next_card(line: Iterator[str]) -> Callable[[], list[str]]:
        def moves() -> list[str]:
            batch = [next(line)]
            while batch[-1] == TURN:
                batch.append(next(line))
            return batch

        return moves

    bystander_heading("A race")
    with canfield(**RATE_LIMITS) as server:
        # A race's deal is secret unless it comes from a recording. The recording takes the eighth seat.
        (seed, line), racers, viewers = winning_games()[0], await new_players(server, 7), Viewers()
        host = racers[0]
        recorded = (await host.ask("POST", "/games", {"seed": seed, "draw": DRAW})).json()["id"]
        (await host.ask("POST", f"/games/{recorded}/resign")).json()
        token = (await host.ask("POST", "/links", {"kind": "challenge", "game": recorded})).json()["token"]
        race = "races/" + (await host.ask("POST", "/races", {"challenge": token})).json()["id"]
        for racer in racers:
            (await racer.ask("POST", f"/{race}/join")).json()
        (await host.ask("POST", f"/{race}/start")).json()
        bystander = await Bystander(server).start_playing()
        await viewers.add([*racers, *await new_players(server, 300)], race)
        while (await host.ask("GET", f"/{race}")).json()["status"] != "running":
            await asyncio.sleep(0.1)
        games = [
            {"id": (await racer.ask("GET", f"/{race}")).json()["game"], "version": 0} for racer in racers
        ]
        viewers.pushes = 0
        playing = (
            play(racer, game, up_to_next_card(iter(line))) for racer, game in zip(racers, games, strict=True)
        )
        _done, measurement = await bystander.during(asyncio.gather(*playing))
        bystander_row("8 seats, 300 spectators", measurement, bystander.idle, viewers.result())
        viewers.close()
        close_all([bystander.player, *racers])


async def watchers() -> None:
    bystander_heading("One move a second")
    with canfield(**RATE_LIMITS) as server:
        (player, *guests), viewers = await new_players(server, 1001), Viewers()
        game = (await player.ask("POST", "/games", {"winnable": False})).json()
        token = (await player.ask("POST", "/links", {"kind": "watch", "game": game["id"]})).json()["token"]
        for guest in guests:
            (await guest.ask("POST", "/links/redeem", {"token": token})).json()
        bystander = await Bystander(server).start_playing()
        await viewers.add(guests, f"games/{game['id']}")
        _done, measurement = await bystander.during(play(player, game, lambda: [TURN]))
        bystander_row("A game with 1,000 watchers", measurement, bystander.idle, viewers.result())
        viewers.close()
        close_all([bystander.player, player, *guests])


async def hints() -> None:
    easy_deals, hard_tables, past_days = count(), count(), count()

    async def easy_hint() -> float:
        """A new player each time, to stay inside the rate limits, on a deal that has not been searched."""
        player = await Connection(server.port).open()
        game = (await player.ask("POST", "/games", {"seed": f"easy-{next(easy_deals)}", "draw": 1})).json()
        began = perf_counter()
        (await player.ask("POST", f"/games/{game['id']}/hint")).json()
        player.close()
        return perf_counter() - began

    async def hard_hint(heavy_user: Connection) -> int:
        """The stock is turned a different number of times, so that these are twelve searches and not one."""
        if (reply := await heavy_user.ask("POST", "/games", {"seed": HARD_SEED, "draw": DRAW})).status != 201:
            return reply.status
        game = f"/games/{reply.json()['id']}"
        await heavy_user.ask(
            "POST", f"{game}/moves", {"version": 0, "moves": [TURN] * (1 + next(hard_tables) % 12)}
        )
        return (await heavy_user.ask("POST", f"{game}/hint")).status

    async def past_daily(heavy_user: Connection) -> int:
        day = date(2026, 1, 1) + timedelta(days=next(past_days))
        return (await heavy_user.ask("POST", "/games", {"daily": day.isoformat()})).status

    async def keep_8_in_flight(ask: Callable[[Connection], Any]) -> Counter[int]:
        statuses, until, [first] = Counter[int](), perf_counter() + SECONDS, await new_players(server, 1)

        async def one() -> None:
            heavy_user = await Connection(server.port).open()
            heavy_user.cookie, heavy_user.address = first.cookie, first.address
            while perf_counter() < until:
                statuses[status := await ask(heavy_user)] += 1
                await asyncio.sleep(0.5 if status >= 400 else 0)
            heavy_user.close()

        await asyncio.gather(*(one() for _ in range(8)))
        first.close()
        return statuses

    async def classroom() -> str:
        pupils = await new_players(server, 35)
        for pupil in pupils:
            pupil.address = pupils[0].address
        games = [
            (await each.ask("POST", "/games", {"seed": HARD_SEED, "draw": DRAW})).json() for each in pupils
        ]
        began = perf_counter()
        asking = (
            each.ask("POST", f"/games/{game['id']}/hint") for each, game in zip(pupils, games, strict=True)
        )
        answered = sum(reply.status == 200 for reply in await asyncio.gather(*asking))
        close_all(pupils)
        return f"{answered} answered in {perf_counter() - began:.1f} s"

    bystander_heading("The bystander asks for easy hints")
    with canfield(**RATE_LIMITS) as server:
        _nothing, idle = await time_while(asyncio.sleep(IDLE_SECONDS), easy_hint, server)
        result, measurement = await time_while(classroom(), easy_hint, server)
        bystander_row(f"35 people ask on `{HARD_SEED}`", measurement, idle, result)
        for label, ask in (("hints on that deal", hard_hint), ("past dailies", past_daily)):
            statuses, measurement = await time_while(keep_8_in_flight(ask), easy_hint, server)
            bystander_row(f"One player keeps 8 {label} in flight", measurement, idle, tally(statuses))


async def cookies() -> None:
    statuses = Counter[int]()

    async def flood() -> None:
        client = await Connection(server.port).open()
        client.address = "10.255.0.1"
        with suppress(TimeoutError):
            async with asyncio.timeout(30):
                for number in count():
                    client.cookie = client.cookie if number % 239 else ""
                    statuses[(await client.ask("POST", "/games", {"winnable": False})).status] += 1
        client.close()

    bystander_heading("New games")
    with canfield(**RATE_LIMITS) as server:
        bystander = await Bystander(server).start_playing()
        _done, measurement = await bystander.during(flood())
        bystander_row(
            "One address changes cookie every 239, for 30 s", measurement, bystander.idle, tally(statuses)
        )
        bystander.player.close()


def tally(statuses: Counter[int]) -> str:
    return ", ".join(f"{number:,} × {status}" for status, number in sorted(statuses.items()))


SECTIONS = (board, spectators, watchers, hints, cookies)
