"""Measures how much one heavy user of the solver delays a bystander's coach, with the default rate limits."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from functools import cache
from itertools import count, cycle, islice
from statistics import median
from time import perf_counter

from benchmarks.load_isolation import HARD_SEED, new_players, tally
from benchmarks.load_players import DRAW, Connection, close_all
from benchmarks.load_servers import RATE_LIMITS, Running, canfield
from benchmarks.load_tables import heading, row
from games.rules.deal import deal
from games.rules.moves import TURN, Move, column_moves, play_all
from games.rules.outlook import is_shuffle
from games.rules.rule_sets import RULE_SETS
from games.solver.greedy import greedy_line, sensible_move

HINTS, REVIEWS = 30, 5
HEAD_START_SECONDS = 2
LONG_GAME = 1000

Ask = Callable[[Connection], AsyncIterator[int]]  # it yields the status of each answer

_numbers = count()  # the server keeps its answers, so the heavy user never repeats a deal


async def played(player: Connection, seed: str, line: list[Move], rules: str = "classic") -> str:
    game = (await player.ask("POST", "/games", {"seed": seed, "draw": DRAW, "rules": rules})).json()
    for at in range(0, len(line), 500):
        body = {"version": game["version"], "moves": line[at : at + 500]}
        game = (await player.ask("POST", f"/games/{game['id']}/moves", body)).json()
    return f"/games/{game['id']}"


@cache
def long_relaxed_games() -> Iterator[tuple[str, list[Move]]]:
    """Each moves a run to and fro, and turns the stock in between, so that the coach grades every table."""

    def line_for(seed: str) -> list[Move]:
        table, line = deal(seed, DRAW, RULE_SETS["relaxed"]), list[Move]()
        while len(line) < LONG_GAME:
            shuffles = ((move, TURN) for move in column_moves(table) if is_shuffle(table, move))
            if not (moves := next(shuffles, None) or sensible_move(table)):
                return []
            table = play_all(table, moves)
            line += moves
        return line

    games = ((seed, line) for number in count() if (line := line_for(seed := f"long-{number}")))
    return cycle(list(islice(games, 12)))


async def advice(player: Connection) -> AsyncIterator[int]:
    """On each table of a game in turn."""
    seed = f"advice-{next(_numbers)}"
    game, version, table = await played(player, seed, []), 0, deal(seed, DRAW)
    while table.reserve and (moves := sensible_move(table)):
        yield (await player.ask("POST", f"{game}/advice")).status
        body = {"version": version, "moves": moves}
        version, table = (
            (await player.ask("POST", f"{game}/moves", body)).json()["version"],
            play_all(table, moves),
        )


async def long_review(player: Connection) -> AsyncIterator[int]:
    game = await played(player, *next(long_relaxed_games()), "relaxed")
    yield (await player.ask("POST", f"{game}/review")).status
    while (status := (await player.ask("POST", f"{game}/analysis")).status) in (429, 503):
        yield status
    yield status


async def hard_hint(player: Connection) -> AsyncIterator[int]:
    game = await played(player, HARD_SEED, [TURN] * (next(_numbers) % 12))
    yield (await player.ask("POST", f"{game}/hint")).status


@asynccontextmanager
async def heavy_user(
    server: Running, ask: Ask, cookies: int, connections: int
) -> AsyncIterator[Counter[int]]:
    async def keep_asking(player: Connection) -> None:
        while True:
            async for status in ask(player):
                statuses[status] += 1
                await asyncio.sleep(0.5 if status >= 400 else 0)

    statuses, players = Counter[int](), await new_players(server, connections)
    for number, player in enumerate(players):
        player.cookie, player.address = players[number % cookies].cookie, players[0].address
    tasks = [asyncio.create_task(keep_asking(player)) for player in players]
    await asyncio.sleep(HEAD_START_SECONDS)
    yield statuses
    for task in tasks:
        assert task.cancel(), task.exception()
    close_all(players)


async def bystanders(server: Running) -> tuple[float, float]:
    """The median hint, and the mean review with its analysis. Each is a new player's, on the same deals every time."""

    async def timed(seed: str, line: list[Move], *routes: str) -> float:
        [player] = await new_players(server, 1)
        game = await played(player, seed, line)
        await asyncio.sleep(0.05)
        began = perf_counter()
        for route in routes:
            (await player.ask("POST", f"{game}/{route}")).json()
        player.close()
        return perf_counter() - began

    await timed("warm", list(greedy_line(deal("warm", DRAW))), "hint", "review", "analysis")
    hints = [await timed(f"hint-{number}", [], "hint") for number in range(HINTS)]
    seeds = (f"review-{number}" for number in range(REVIEWS))
    reviews = [await timed(seed, list(greedy_line(deal(seed, DRAW))), "review", "analysis") for seed in seeds]
    return median(hints), sum(reviews) / REVIEWS


LOADS: tuple[tuple[str, Ask, int, int], ...] = (
    ("Asks for advice on 4 connections", advice, 1, 4),
    (f"Reviews a Relaxed game of {LONG_GAME:,} moves", long_review, 1, 1),
    ("Does that with 8 cookies", long_review, 8, 8),
    (f"Asks for hints on `{HARD_SEED}` with 8 cookies", hard_hint, 8, 8),
)


async def coach() -> None:
    """Each row has a new server, which has answered none of the bystanders' questions before."""
    long_relaxed_games()
    heading("One address", "Bystander's hint", "To alone", "Review and analysis", "To alone", "Its answers")
    with canfield(**RATE_LIMITS) as server:
        hint_alone, review_alone = await bystanders(server)
    row("Does nothing", f"{1000 * hint_alone:.0f} ms", "", f"{review_alone:.2f} s", "", "")
    for label, ask, cookies, connections in LOADS:
        with canfield(**RATE_LIMITS) as server:
            async with heavy_user(server, ask, cookies, connections) as statuses:
                hint, review = await bystanders(server)
        hints = f"{1000 * hint:.0f} ms", f"{hint / hint_alone:.2f}×"
        row(label, *hints, f"{review:.2f} s", f"{review / review_alone:.2f}×", tally(statuses))
