"""Measures the gain of each replacement for a framework part, by comparing a server that has it with one without."""

import asyncio

from benchmarks.load_players import AT_ONCE, Connection, Step, close_all, compare_throughput, start_players
from benchmarks.load_servers import Running, canfield
from benchmarks.load_tables import heading, row
from tests.services import Redis

CLIENTS, ROUNDS = 16, 16
IDLE_SOCKETS = 1000


async def compare(label: str, part: str, idle_sockets: int = 0, **env: str) -> None:
    """Measure in both orders, because the server that starts second tends to be a little faster."""
    ours, theirs = await _rates("nothing", part, idle_sockets, env)
    theirs_again, ours_again = await _rates(part, "nothing", idle_sockets, env)
    ours, theirs = (ours + ours_again) / 2, (theirs + theirs_again) / 2
    row(label, f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:.2f}×")


async def _rates(first: str, second: str, idle_sockets: int, env: dict[str, str]) -> list[float]:
    with canfield(1, first, **env) as one, canfield(1, second, **env) as other:
        servers: list[tuple[Running, list[Step]]] = []
        connections: list[object] = []
        for server in (one, other):
            players, owner = (
                await start_players(server.port, range(CLIENTS)),
                await Connection(server.port).open(),
            )
            game_id = (await owner.ask("POST", "/games", {"winnable": False})).json()["id"]
            for _batch in range(idle_sockets // AT_ONCE):
                sockets = await asyncio.gather(*(owner.follow(game_id) for _ in range(AT_ONCE)))
                connections += [socket.transport for socket in sockets]
            connections += [*players, owner]
            servers.append((server, [player.move for player in players]))
        results = await compare_throughput(servers, ROUNDS)
        close_all(connections)
        await asyncio.sleep(0.1)
    return [rate for rate, _cpu in results]


async def departures() -> None:
    heading("Part, and what replaces it", "Moves a second", "Without it", "Gain")
    await compare("`ThreadedHandler`; Django's `ASGIHandler`", "handler")
    await compare("Blocking the event loop during a move; not blocking it", "blocking")
    await compare("One serializer for all requests; one for each", "serializers")
    await compare("`db/rows.py`; the ORM", "rows")
    await compare(
        f"`LocalLayer`, with {IDLE_SOCKETS:,} idle sockets; `InMemoryChannelLayer`",
        "local_layer",
        IDLE_SOCKETS,
    )
    with Redis() as redis:
        await compare("`SharedLayer`; `RedisPubSubChannelLayer`", "shared_layer", REDIS_URL=redis.url)
