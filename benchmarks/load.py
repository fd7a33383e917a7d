"""The server under load. `python -m benchmarks.load [SECTION…]` prints Markdown."""

import argparse
import asyncio
import gc
import resource
from contextlib import ExitStack
from functools import partial
from itertools import cycle, product
from statistics import median
from time import perf_counter

from benchmarks import load_accounts, load_isolation
from benchmarks.load_crowd import LARGEST_CROWD, crowd, crowds
from benchmarks.load_demon import demon, demon_crowd, demon_speed
from benchmarks.load_departures import departures
from benchmarks.load_players import (
    AT_ONCE,
    DRAW,
    Connection,
    Player,
    Step,
    close_all,
    compare_throughput,
    paced,
    start_players,
)
from benchmarks.load_quick import quick
from benchmarks.load_routes import routes
from benchmarks.load_servers import Running, baseline, canfield
from benchmarks.load_solver import coach
from benchmarks.load_tables import heading, percentile_ms, row
from tests.services import Redis

CLIENTS, ROUNDS = 16, 40
IDLE_SOCKETS = 2000
HARD_SEEDS = [f"hard-{number}" for number in (125, 169, 176, 183, 249, 260)]  # slow to decide
ASKERS = 16


def p99_ms(delays: list[float]) -> float:
    return percentile_ms(delays, 99)


async def speed() -> None:
    async def fetch(connection: Connection) -> None:
        (await connection.ask("GET", "/empty")).json()

    with ExitStack() as stack:
        servers: dict[str, tuple[Running, list[Step]]] = {}
        for label, name in (("Bare ASGI answer", "bare"), ("Stock Django, empty DRF view", "stock")):
            server = stack.enter_context(baseline(name))
            connections = [await Connection(server.port).open() for _ in range(CLIENTS)]
            servers[label] = server, [partial(fetch, connection) for connection in connections]
            stack.callback(close_all, connections)
        for label, sync in (
            ("Canfield, whole move", "full"),
            ("The same, `CANFIELD_SQLITE_SYNC=normal`", "normal"),
        ):
            server = stack.enter_context(canfield(CANFIELD_SQLITE_SYNC=sync))
            players = await start_players(server.port, range(CLIENTS))
            servers[label] = server, [player.move for player in players]
            stack.callback(close_all, players)
        results = await compare_throughput(list(servers.values()), ROUNDS)
    heading("One process", "A second", "CPU each", "To stock Django", "To bare ASGI")
    for label, (rate, cpu) in zip(servers, results, strict=True):
        row(
            label,
            f"{rate:,.0f}",
            f"{cpu:.2f} ms",
            f"{rate / results[1][0]:.2f}×",
            f"{rate / results[0][0]:.2f}×",
        )


async def idle() -> None:
    heading(
        "Channel layer", "Move and push, alone", f"With {IDLE_SOCKETS:,} idle sockets", "Ratio", "A socket"
    )
    await _idle_on("Default")
    with Redis() as redis:
        await _idle_on("Redis", REDIS_URL=redis.url)


async def _idle_on(label: str, **env: str) -> None:
    """The two servers are measured alternately, so that other load on the machine slows both equally."""

    async def games_of(owner: Connection) -> list[str]:
        options = {"winnable": False}
        return [
            (await owner.ask("POST", "/games", options)).json()["id"] for _ in range(IDLE_SOCKETS // AT_ONCE)
        ]

    async def timed(player: Player) -> float:
        began = perf_counter()
        return await player.move() - began

    with canfield(**env) as empty, canfield(**env) as full:
        owners = [await Connection(full.port).open() for _ in range(AT_ONCE)]
        games = await asyncio.gather(*map(games_of, owners))
        before, sockets = full.process.memory_info().rss, []
        for batch in zip(*games, strict=True):
            sockets += await asyncio.gather(*map(Connection.follow, owners, batch))
        kilobytes = (full.process.memory_info().rss - before) / IDLE_SOCKETS / 1000
        players = [*await start_players(empty.port, range(1)), *await start_players(full.port, range(1))]
        seconds = [0.0, 0.0]
        for _ in range(blocks := 20):
            for index, player in enumerate(players):
                seconds[index] += sum([await timed(player) for _ in range(100)]) / 100 / blocks
        assert all(socket.close_code is None for socket in sockets)
        close_all([*owners, *players, *(socket.transport for socket in sockets)])
        await asyncio.sleep(0.1)
    alone, crowded = (1000 * each for each in seconds)
    row(label, f"{alone:.2f} ms", f"{crowded:.2f} ms", f"{crowded / alone:.2f}×", f"{kilobytes:.0f} KB")


async def solver() -> None:
    statuses: list[int] = []
    # The tables are all different, because the server caches its answers.
    hard_tables = cycle(product(range(1, 13), HARD_SEEDS))

    async def ask_for_hints(asker: Connection, until: float) -> None:
        await asyncio.sleep(2 * askers.index(asker) / ASKERS)  # stagger the requests
        for turns, seed in hard_tables:
            game = (await asker.ask("POST", "/games", {"seed": seed, "draw": DRAW})).json()
            await asker.ask("POST", f"/games/{game['id']}/moves", {"version": 0, "moves": ["s"] * turns})
            while perf_counter() < until:
                statuses.append(status := (await asker.ask("POST", f"/games/{game['id']}/hint")).status)
                await asyncio.sleep(2)  # as Retry-After says, or to read the hint
                if status != 503:
                    break
            else:
                return

    with canfield() as server:
        players = await start_players(server.port, range(100))
        askers = [await Connection(server.port).open() for _ in range(ASKERS)]
        idle_delays, busy_delays, searching = [], [], 0.0
        for _ in range(3):
            idle_delays += await paced(players, 8)
            asking = asyncio.gather(*(ask_for_hints(asker, perf_counter() + 10) for asker in askers))
            await asyncio.sleep(2)
            began, cpu = perf_counter(), server.children_cpu_seconds()
            busy_delays += await paced(players, 8)
            searching += (server.children_cpu_seconds() - cpu) / (perf_counter() - began) / 3
            await asking
        close_all([*players, *askers])
    heading("Solver", "Move, median", "Move, p99", "Ratio of p99")
    busy = f"Saturated: searching {searching:.0%} of the time, {statuses.count(503)} of {len(statuses)} hints refused"
    for label, delays in (("Idle", idle_delays), (busy, busy_delays)):
        ratio = p99_ms(delays) / p99_ms(idle_delays)
        row(label, f"{1000 * median(delays):.1f} ms", f"{p99_ms(delays):.1f} ms", f"{ratio:.2f}×")


def main() -> None:
    every = (
        speed,
        idle,
        solver,
        coach,
        crowd,
        crowds,
        demon,
        demon_crowd,
        demon_speed,
        departures,
        routes,
        quick,
        *load_isolation.SECTIONS,
        *load_accounts.SECTIONS,
    )
    sections = {section.__name__: section for section in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(sections))
    chosen = parser.parse_args().sections or list(sections)
    if not sections.keys() >= set(chosen):
        parser.error(f"the sections are: {', '.join(sections)}")
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 3 * LARGEST_CROWD), hard))
    gc.disable()  # garbage collection in this client would be measured as server delay
    for name in chosen:
        asyncio.run(sections[name]())
        gc.collect()


if __name__ == "__main__":
    main()
