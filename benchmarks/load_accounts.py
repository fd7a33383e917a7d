"""What a player with very many games costs: their pages, export, merge and deletion."""

import asyncio
import sqlite3
import tempfile
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from statistics import median
from time import perf_counter

import httpx
import psycopg

from benchmarks.load_bystander import Bystander, bystander_heading, bystander_row
from benchmarks.load_isolation import new_players, tally
from benchmarks.load_players import DRAW, Connection, close_all, winning_games
from benchmarks.load_servers import RATE_LIMITS, Running, canfield
from benchmarks.load_tables import heading, row
from games.features.levels.catalogue import draw_of
from games.rules.deal import deal
from games.solver.greedy import quick_win
from tests.services import Postgres, wait_until

LONG_WAIT = 600.0
PAGES = ("", "/me", "/games", "/levels", "/me/collection")
REMATCH_ROUNDS = 12


async def _first_games(player: Connection) -> None:
    """Play five games to copy: two won, one resigned, one unfinished, and a won level."""

    async def play(game_id: str, moves: tuple[str, ...]) -> None:
        (await player.ask("POST", f"/games/{game_id}/moves", {"version": 0, "moves": moves})).json()

    short = [(seed, line) for seed, line in winning_games() if len(line) <= 500]
    for number, (seed, line) in enumerate(short[:4]):
        game_id = (await player.ask("POST", "/games", {"seed": seed, "draw": DRAW})).json()["id"]
        await play(game_id, line if number < 2 else line[:80])
        if number == 2:
            (await player.ask("POST", f"/games/{game_id}/resign")).json()
    while True:
        game = (await player.ask("POST", "/games", {"level": 1})).json()
        if (win := quick_win(deal(game["seed"], draw_of(1)))) and len(win) <= 500:
            return await play(game["id"], win)


def _copy_games(database: sqlite3.Connection, player_id: int, total: int) -> None:
    """Each round of copies is a quarter of an hour older."""
    columns = [column[1] for column in database.execute("PRAGMA table_info(games_game)")]
    changed = {name: f"datetime({name}, (-15 * n) || ' minutes')" for name in ("started_at", "played_at")}
    changed["id"] = "lower(hex(randomblob(8)))"
    values = ", ".join(changed.get(name, f'"{name}"') for name in columns)
    database.execute(
        "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?) "
        f"INSERT INTO games_game SELECT {values} FROM numbers, games_game WHERE player_id = ? AND version > 0",
        [total // 5 - 1, player_id],
    )


@asynccontextmanager
async def server_with_large_players(*sizes: int) -> AsyncIterator[tuple[Running, list[Connection]]]:
    """Yield a server with one player for each number of games in `sizes`, once their totals are up to date."""
    with tempfile.TemporaryDirectory(prefix="canfield-load-") as folder:
        with canfield(CANFIELD_DATA_DIR=folder) as server:
            players = [(await new_players(server, 1))[0] for _size in sizes]
            for player in players:
                await _first_games(player)
            close_all(players)
        with closing(sqlite3.connect(Path(folder, "canfield.sqlite3"))) as database:
            with database:
                for player_id, size in enumerate(sizes, 1):
                    _copy_games(database, player_id, size)
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            with canfield(CANFIELD_DATA_DIR=folder, **RATE_LIMITS) as server:
                left_out = "SELECT count(*) FROM games_game WHERE NOT in_totals"
                wait_until(lambda: database.execute(left_out).fetchone()[0] <= 20 * len(sizes), LONG_WAIT)
                for player in players:
                    player.port = server.port
                    await player.open()
                yield server, players
                close_all(players)


async def pages() -> None:
    heading("A player's own", "With 500 games", "With 50,000", "Ratio")
    async with server_with_large_players(500, 50_000) as (_server, players):
        for path in PAGES:
            times: tuple[list[float], list[float]] = [], []
            for _round in range(100):
                for player, own in zip(players, times, strict=True):
                    began = perf_counter()
                    assert (await player.ask("GET", path)).status == 200
                    own.append(1000 * (perf_counter() - began))
            few, many = map(median, times)
            row(f"`{path or '/'}`", f"{few:.1f} ms", f"{many:.1f} ms", f"{many / few:.2f}×")


async def export() -> None:
    async def download(client: httpx.AsyncClient, player: Connection) -> int:
        size, url = 0, f"http://127.0.0.1:{server.port}/api/v1/me/export"
        async with client.stream("GET", url, headers={"Cookie": player.cookie}) as response:
            async for chunk in response.aiter_bytes():
                size += len(chunk)
                memory.append(server.process.memory_info().rss)
        statuses[response.status_code] += 1
        return size

    bystander_heading("Four exports at once, of")
    for games in (1000, 10_000):
        async with (
            server_with_large_players(games) as (server, [player]),
            httpx.AsyncClient(trust_env=False) as client,
        ):
            bystander, statuses = await Bystander(server).start_playing(), Counter[int]()
            memory, began = [server.process.memory_info().rss], perf_counter()
            sizes, measurement = await bystander.during(
                asyncio.gather(*(download(client, player) for _ in range(4)))
            )
            result = (
                f"{tally(statuses)}; {max(sizes) / 1e6:.0f} MB in {perf_counter() - began:.0f} s; "
                f"memory grew {(max(memory) - memory[0]) / 1e6:.0f} MB"
            )
            bystander_row(f"{games:,} games", measurement, bystander.idle, result)
            bystander.player.close()


async def accounts() -> None:
    bystander_heading("On SQLite")
    async with server_with_large_players(50_000, 50_000, 50_000) as (server, [kept, joining, leaving]):
        bystander = await Bystander(server).start_playing()
        link = {"token": (await kept.ask("POST", "/links", {"kind": "player"})).json()["token"]}
        for label, player, method, path, body in (
            ("Merging two players of 50,000 games", joining, "POST", "/links/redeem", link),
            ("Deleting a player of 50,000 games", leaving, "DELETE", "/me", None),
        ):
            began = perf_counter()
            reply, measurement = await bystander.during(player.ask(method, path, body, LONG_WAIT))
            bystander_row(
                label, measurement, bystander.idle, f"{reply.status} after {perf_counter() - began:.0f} s"
            )
        assert (await joining.ask("GET", "/me")).json()["stats"]["played"] == 100_000
        bystander.player.close()


async def rematch() -> None:
    async def finished_race() -> tuple[str, list[Connection]]:
        players = await new_players(server, 5)
        path = "/races/" + (await players[0].ask("POST", "/races")).json()["id"]
        for player in players:
            (await player.ask("POST", f"{path}/join")).json()
        (await players[0].ask("POST", f"{path}/start")).json()
        for player in players:
            while not (game_id := (await player.ask("GET", path)).json()["game"]):
                await asyncio.sleep(0.5)
            (await player.ask("POST", f"/games/{game_id}/resign")).json()
        return path, players

    async def collide() -> Counter[int]:
        statuses = Counter[int]()
        for path, (*staying, leaving) in races:
            asking = [
                leaving.ask("DELETE", "/me"),
                *(each.ask("POST", f"{path}/rematch") for each in staying),
            ]
            statuses.update(reply.status for reply in await asyncio.gather(*asking))
            close_all([*staying, leaving])
        return statuses

    bystander_heading("On PostgreSQL")
    with Postgres() as postgres:
        with canfield(DATABASE_URL=postgres.database(), **RATE_LIMITS) as server:
            races = await asyncio.gather(*(finished_race() for _ in range(REMATCH_ROUNDS)))
            bystander = await Bystander(server).start_playing()
            statuses, measurement = await bystander.during(collide())
            bystander.player.close()
        with psycopg.connect(postgres.database()) as database:
            [(deadlocks,)] = database.execute("SELECT sum(deadlocks) FROM pg_stat_database")
    label = f"Four press rematch while one deletes themselves, {REMATCH_ROUNDS} times"
    bystander_row(label, measurement, bystander.idle, f"{tally(statuses)}; {deadlocks} deadlocks")


SECTIONS = (pages, export, accounts, rematch)
