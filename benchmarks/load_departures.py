"""What each departure from the framework gains. Two servers take turns: one as shipped, one without that part."""

import asyncio
from statistics import median

from benchmarks.load_players import AT_ONCE, Connection, Step, flat_out, leave, seat
from benchmarks.load_servers import canfield
from benchmarks.load_tables import heading, row
from tests.services import Redis

CLIENTS, ROUNDS = 16, 9
IDLE_SOCKETS = 1000


async def compare(label: str, part: str, idle_sockets: int = 0, **env: str) -> None:
    with canfield(**env) as shipped, canfield(1, part, **env) as without:
        steps: list[list[Step]] = []
        connections: list[object] = []
        for server in (shipped, without):
            players, owner = await seat(server.port, range(CLIENTS)), await Connection(server.port).open()
            game_id = (await owner.ask("POST", "/games", {"winnable": False})).json()["id"]
            for _batch in range(idle_sockets // AT_ONCE):
                sockets = await asyncio.gather(*(owner.follow(game_id) for _ in range(AT_ONCE)))
                connections += [socket.transport for socket in sockets]
            connections += [*players, owner]
            steps.append([player.move for player in players])
        rounds = [
            ((await flat_out(shipped, steps[0]))[0], (await flat_out(without, steps[1]))[0])
            for _ in range(ROUNDS)
        ]
        leave(connections)
        await asyncio.sleep(0.1)
    rates = (f"{median(each):,.0f}" for each in zip(*rounds, strict=True))
    row(label, *rates, f"{median(ours / theirs for ours, theirs in rounds):.2f}×")


async def departures() -> None:
    heading("Part, and what replaces it", "Moves a second", "Without it", "Gain")
    await compare("`ThreadedHandler`; Django's `ASGIHandler`", "handler")
    await compare("`web/rows.py`; the ORM", "rows")
    await compare(
        f"`LocalLayer`, with {IDLE_SOCKETS:,} idle sockets; `InMemoryChannelLayer`",
        "local_layer",
        IDLE_SOCKETS,
    )
    with Redis() as redis:
        await compare("`SharedLayer`; `RedisPubSubChannelLayer`", "shared_layer", REDIS_URL=redis.url)
