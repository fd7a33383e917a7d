"""Simulated players who hold a websocket and play real games by REST."""

import asyncio
import json
import random
import re
from collections.abc import Awaitable, Callable
from functools import cache
from ipaddress import IPv4Address
from itertools import count, islice
from statistics import fmean
from time import perf_counter
from typing import Any, NamedTuple, Self

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load_servers import Running
from games.rules.deal import deal
from games.solver.greedy import quick_win

DRAW = 3
TIMEOUT = 30.0
AT_ONCE = 20
ROUND_SECONDS = 0.5

Step = Callable[[], Awaitable[object]]


FIRST_ADDRESS = IPv4Address("10.0.0.1")
_connections = count()


class Reply(NamedTuple):
    status: int
    body: bytes

    def json(self) -> Any:
        assert self.status in (200, 201), self
        return json.loads(self.body)


class Connection:
    """A minimal keep-alive HTTP client. A full client would use more CPU than the server does."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    def __init__(self, port: int) -> None:
        self.port, self.cookie = port, ""
        # Sent as X-Forwarded-For, so that each connection has its own rate limits.
        self.address = str(FIRST_ADDRESS + next(_connections))

    async def open(self) -> Self:
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        return self

    async def ask(self, method: str, path: str, data: object = None, timeout: float = TIMEOUT) -> Reply:
        """A path with a leading slash is an API route. Any other path is a page."""
        path = f"/api/v1{path}" if path.startswith("/") else f"/{path}"
        if self.reader.at_eof():  # the server closes a connection that has been idle for a minute
            self.writer.close()
            await self.open()
        body = "" if data is None else json.dumps(data)
        self.writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nCookie: {self.cookie}\r\n"
            f"X-Forwarded-For: {self.address}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        async with asyncio.timeout(timeout):
            head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
            headers = dict(
                re.findall(r"(?im)^(set-cookie|content-length|transfer-encoding): ([^;\r]*)", head)
            )
            self.cookie = headers.get("Set-Cookie", self.cookie)
            content = await self.reader.readexactly(int(headers.get("Content-Length", 0)))
            while "Transfer-Encoding" in headers:
                size = int(await self.reader.readline(), 16)
                content += (await self.reader.readexactly(size + 2))[:size]
                if not size:
                    break
            return Reply(int(head[9:12]), content)

    async def follow(self, game_id: str) -> ClientConnection:
        return await self.open_socket(f"games/{game_id}")

    def socket_options(self, path: str) -> dict[str, Any]:
        address = f"ws://127.0.0.1:{self.port}/ws/{path}"
        headers = {"Cookie": self.cookie, "X-Forwarded-For": self.address}
        return {"uri": address, "additional_headers": headers, "proxy": None, "ping_interval": None}

    async def open_socket(self, path: str) -> ClientConnection:
        socket = await connect(**self.socket_options(path))
        await socket.recv()
        return socket

    def close(self) -> None:
        self.writer.close()


@cache
def winning_games() -> list[tuple[str, tuple[str, ...]]]:
    tried = ((f"load-{number}", quick_win(deal(f"load-{number}", DRAW))) for number in count())
    return list(islice(((seed, line) for seed, line in tried if line), 20))


class Player(Connection):
    socket: ClientConnection
    screen = ""  # with a name for its screen, a player is not pushed their own moves

    def __init__(self, port: int, number: int) -> None:
        super().__init__(port)
        self.rng = random.Random(number)

    async def start_playing(self) -> Self:
        """Start at a random point of a game, so that a crowd has early, middle and winning moves."""
        await self.open()
        await self._deal()
        self.version = self.rng.randrange(1, min(500, len(self.line)))
        (
            await self.ask("POST", f"{self.game}/moves", {"version": 0, "moves": self.line[: self.version]})
        ).json()
        await self._receive_push()
        return self

    async def _deal(self) -> None:
        seed, self.line = self.rng.choice(winning_games())
        game_id = (await self.ask("POST", "/games", {"seed": seed, "draw": DRAW})).json()["id"]
        self.game, self.version = f"/games/{game_id}", 0
        self.socket = await self.follow(f"{game_id}?screen={self.screen}")

    async def move(self, count: int = 1) -> float:
        """Send moves, and return the time when the response and any push had arrived. After a win, deal again."""
        moves = self.line[self.version : self.version + count]
        body = {"version": self.version, "moves": moves, "ms": [900] * count}
        body |= {"screen": self.screen} if self.screen else {}
        reply = await self.ask("POST", f"{self.game}/moves", body)
        assert reply.status == 200, reply
        self.version += count
        game = reply.json() if self.screen else await self._receive_push()
        done_at = perf_counter()
        if self.version == len(self.line):
            assert game["status"] == "won"
            await self.socket.close()
            await self._deal()
        return done_at

    async def _receive_push(self) -> Any:
        async with asyncio.timeout(TIMEOUT):
            while (game := json.loads(await self.socket.recv())["game"])["version"] < self.version:
                pass
        return game

    async def keep_pace(self, seconds: float, gap: float) -> list[float]:
        """Each move's delay counts from when it was due, so a server that falls behind cannot hide it."""
        began, delays = perf_counter() + self.rng.uniform(0, gap), []
        for turn in range(round(seconds / gap)):
            due = began + turn * gap
            await asyncio.sleep(due - perf_counter())
            delays.append(await self.move() - due)
        return delays

    def close(self) -> None:
        super().close()
        self.socket.transport.close()


async def start_players(port: int, numbers: range, kind: type[Player] = Player) -> list[Player]:
    players: list[Player] = []
    for at in range(0, len(numbers), AT_ONCE):
        players += await asyncio.gather(*(kind(port, n).start_playing() for n in numbers[at : at + AT_ONCE]))
    return players


async def paced(players: list[Player], seconds: float, gap: float = 1.0) -> list[float]:
    delays = await asyncio.gather(*(player.keep_pace(seconds, gap) for player in players))
    return [delay for own in delays for delay in own]


async def measure_throughput(server: Running, steps: list[Step]) -> tuple[float, float]:
    """Steps a second, and the server's milliseconds of CPU for each."""

    async def repeat(step: Step) -> int:
        done = 0
        while perf_counter() < began + ROUND_SECONDS:
            await step()
            done += 1
        return done

    began, cpu = perf_counter(), server.cpu_seconds()
    total = sum(await asyncio.gather(*map(repeat, steps)))
    return total / (perf_counter() - began), 1000 * (server.cpu_seconds() - cpu) / total


async def compare_throughput(
    servers: list[tuple[Running, list[Step]]], rounds: int
) -> list[tuple[float, float]]:
    """Return each server's mean throughput. Rounds are short and alternate in order, so noise affects all equally."""
    results: list[list[tuple[float, float]]] = [[] for _server in servers]
    for number in range(rounds):
        for server_and_steps, own in list(zip(servers, results, strict=True))[:: -1 if number % 2 else 1]:
            own.append(await measure_throughput(*server_and_steps))
    return [(fmean(rate for rate, _cpu in own), fmean(cpu for _rate, cpu in own)) for own in results]


def close_all(connections: list[Any]) -> None:
    for connection in connections:
        connection.close()
