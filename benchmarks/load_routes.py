"""One player floods each route of the OpenAPI schema in turn, while a bystander moves. The rate limits are on."""

import asyncio
import json
import os
import re
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from statistics import median
from typing import Any, NamedTuple

from websockets.exceptions import WebSocketException

from benchmarks.load_bystander import Bystander, bystander_heading, bystander_row
from benchmarks.load_isolation import new_players, tally
from benchmarks.load_players import DRAW, Connection, close_all, winning_games
from benchmarks.load_servers import RATE_LIMITS, Running, canfield
from games.rules.moves import TURN

CONNECTIONS, COOKIES = 16, 48
LONGEST_LOG, MOST_MOVES = 100_000, 500
ALONE_SECONDS, RAMP_SECONDS, LOAD_SECONDS = 1.5, 1.0, 3.0
PAGES = ("", "help", "daily", "games/{id}", "static/js/game/rules.js", "api/v1/schema", "healthz")

# It makes one request or socket on this connection, and returns a status.
Load = Callable[[Connection], Awaitable[int]]


class Route(NamedTuple):
    method: str
    path: str  # an API route has a leading slash
    body: dict[str, Any] | None


def routes_in(schema: dict[str, Any]) -> list[Route]:
    """Reads come first and deletions last. A body is the route's first example."""
    routes = []
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            content = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
            body = next((example["value"] for example in content.get("examples", {}).values()), None)
            routes.append(Route(method.upper(), path.removeprefix("/api/v1"), body))
    return sorted(routes, key=lambda route: (route.method != "GET", route.method == "DELETE"))


class HeavyUser(Connection):
    """Owns one of everything, and a game with the longest log that is allowed."""

    game: Any = None

    async def furnish(self) -> None:
        """Make again whatever the last load used up."""
        (await self.patiently("PATCH", "/me")).json()
        if self.game:
            self.game = json.loads((await self.patiently("GET", f"/games/{self.game['id']}")).body)
        if not self.game or self.game.get("status") != "playing":
            options = {"seed": winning_games()[0][0], "draw": DRAW}
            self.game = (await self.patiently("POST", "/games", options)).json()
            for version in range(0, LONGEST_LOG - MOST_MOVES, MOST_MOVES):
                body = {"version": version, "moves": [TURN] * MOST_MOVES}
                self.game = (await self.patiently("POST", f"/games/{self.game['id']}/moves", body)).json()

    async def patiently(self, method: str, path: str, body: object = None) -> Any:
        """The last load may have used up a limit for this minute."""
        while (reply := await self.ask(method, path, body)).status == 429:
            await asyncio.sleep(2)
        return reply

    async def one_of(self, kind: str) -> Any:
        """An unknown kind gives a thing that does not exist, and the result's column then shows 404."""
        match kind:
            case "games":
                return self.game
            case "races":
                return (await self.patiently("POST", "/races", {})).json()
            case "clubs":
                for club in (await self.patiently("GET", "/clubs")).json()["results"]:
                    await self.patiently("DELETE", f"/clubs/{club['id']}/members/{club['owner']}")
                return (await self.patiently("POST", "/clubs", {"name": "Heavy"})).json()
            case "links":
                return (await self.patiently("POST", "/links", {"kind": "player"})).json()
            case "puzzles":
                return (await self.patiently("POST", "/puzzles/next", {})).json()
        return {"id": "unknown"}

    async def load_for(self, route: Route) -> Load:
        body = dict(route.body) if route.body else None
        needed = "{id}" in route.path or "token" in (body or {})
        thing = await self.one_of(route.path.lstrip("/").partition("/")[0]) if needed else {}
        inner = (thing.get("members") or thing.get("seats") or [{}])[0].get("id", "unknown")
        values = {"id": thing.get("id"), "date": datetime.now(UTC).date().isoformat()}
        path = re.sub(r"\{(\w+)\}", lambda name: str(values.get(name[1], inner)), route.path)
        own = {"game": self.game["id"], "kind": "watch", "token": thing.get("token")}
        if body:
            body |= {name: value for name, value in own.items() if name in body}

        async def load(connection: Connection) -> int:
            if body and "version" in body:
                body.update(version=self.game["version"], moves=[TURN])
            reply = await connection.ask(route.method, path, body)
            if body and "version" in body and reply.status == 200:
                self.game = reply.json()
            return reply.status

        return load

    async def ping_without_pause(self, connection: Connection) -> int:
        """Returns the code with which the server closed the socket, or 403 if it refused it."""
        socket = None
        with suppress(WebSocketException):
            socket = await connection.follow(self.game["id"])
            try:
                while True:
                    await socket.send(json.dumps({"type": "ping"}))
                    await socket.recv()
            finally:
                socket.transport.close()
        return (socket and socket.close_code) or 403


async def beside(bystander: Bystander, label: str, load: Load, users: Sequence[Connection]) -> float:
    """Print a row, and return the bystander's median as a ratio to their median just before."""
    statuses = Counter[int]()

    async def flood(user: Connection) -> None:
        connection = await Connection(user.port).open()
        connection.cookie, connection.address = user.cookie, users[0].address
        try:
            while True:
                cookie = connection.cookie
                statuses[await load(connection)] += 1
                connection.cookie = cookie
        finally:
            connection.close()

    _nothing, alone = await bystander.during(asyncio.sleep(ALONE_SECONDS))
    floods = [asyncio.create_task(flood(user)) for user in users]
    await asyncio.sleep(RAMP_SECONDS)
    _nothing, loaded = await bystander.during(asyncio.sleep(LOAD_SECONDS))
    for task in floods:
        assert task.cancel(), task.exception()
    await asyncio.wait(floods)
    await _until_idle(bystander.server)
    bystander_row(label, loaded, alone, tally(statuses))
    return median(loaded.delays) / median(alone.delays)


async def _until_idle(server: Running) -> None:
    """Requests that were already sent are still answered, and searches go on."""
    while not await asyncio.to_thread(server.is_quiet) or server.process.cpu_percent(0.3) > 10:
        pass


async def routes() -> None:
    """`ROUTES=pattern` keeps only the loads whose label matches it."""
    bystander_heading(f"One player, on {CONNECTIONS} connections")
    with canfield(**RATE_LIMITS) as server:
        heavy, bystander = await HeavyUser(server.port).open(), await Bystander(server).start_playing()
        schema, wanted = (await heavy.ask("GET", "/schema")).json(), os.environ.get("ROUTES", "")
        ratios: dict[str, float] = {}

        async def measure(label: str, make: Callable[[], Awaitable[Load]], cookies: int = 1) -> None:
            if re.search(wanted, label):
                await heavy.furnish()
                load = await make()
                users = [heavy] * CONNECTIONS if cookies == 1 else await new_players(server, cookies)
                ratios[label] = await beside(bystander, label, load, users)
                close_all([user for user in users if user is not heavy])

        async def pings() -> Load:
            return heavy.ping_without_pause

        await measure("Pings on a game's socket", pings)
        for route in (Route("GET", "/me", None), Route("POST", "/games", {"winnable": False})):
            label = f"`{route.method} {route.path}`, by {COOKIES} players at one address"
            await measure(label, partial(heavy.load_for, route), COOKIES)
        for route in (*(Route("GET", page, None) for page in PAGES), *routes_in(schema)):
            label = f"`{route.method} {route.path}`" if route.path[:1] == "/" else f"Page `/{route.path}`"
            await measure(label, partial(heavy.load_for, route))
        close_all([heavy, bystander.player])
    worst = max(ratios, key=ratios.__getitem__)
    print(
        f"\n{len(ratios)} loads. Median {median(ratios.values()):.2f}×; worst {ratios[worst]:.2f}×: {worst}"
    )
