"""The jobs for the solver's workers, as in `pool.run(jobs.par_of, table)`.

The server imports this file too, and must never load numba. So each job imports its searches when it is called.
"""

from collections.abc import Callable
from math import inf
from typing import TypedDict

from games.fair.findings import Explained, FairestWin, Findings
from games.fair.options import Option
from games.fair.strength.estimate import Sums
from games.rules.deal import deal
from games.rules.line import Line
from games.rules.moves import Move
from games.rules.rule_sets import RuleSet
from games.rules.table import Table
from games.solver.answer import Answer
from games.solver.cache import NotCompiled
from games.solver.steps import Steps

SECONDS_A_DEAL = 0.05  # a deal that takes longer is skipped
FIRST_WIN_NODES = 20_000_000


class ParColumns(TypedDict):
    line: str
    lower_bound: int
    coach_line: str
    coach_home: int


def warm_up(when_hints_work: Callable[[], None] = lambda: None) -> None:
    """Compile every search, or load what an earlier run compiled."""
    from games.bots import jobs as bots
    from games.fair import advice
    from games.solver import most_home, solve
    from games.solver.par import shortest
    from games.variants import solve as variants

    bots.warm_up()  # first, because they choose the daily deal, and find most hints until the solver can
    solve.warm_up()
    most_home.warm_up()
    when_hints_work()
    advice.warm_up_classic()
    shortest.warm_up()
    variants.warm_up()
    advice.warm_up()


def decide(table: Table, seconds: float) -> Steps[Answer]:
    """The solver's answer. While the solver is being compiled, a simulated player's win proves as much."""
    from games.bots.jobs import easy_win
    from games.variants.solve import solve_in_steps

    try:
        return (yield from solve_in_steps(table, seconds))
    except NotCompiled:
        if table.rules.is_classic and (moves := (yield from easy_win(table))):
            return Answer("winnable", moves, nodes=0, seconds=0.0)
        raise


def winnable_among(seeds: list[str], draw: int, rules: RuleSet, most: int) -> Steps[list[str]]:
    from games.variants.solve import solve_in_steps

    winnable = []
    for seed in seeds:
        if (yield from solve_in_steps(deal(seed, draw, rules), SECONDS_A_DEAL)).verdict == "winnable":
            winnable.append(seed)
        if len(winnable) == most:
            break
        yield
    return winnable


def graded_among(seeds: list[str], draw: int, difficulty: str, most: int) -> Steps[list[str]]:
    from games.core.solving.grading import graded_among

    return graded_among(seeds, draw, difficulty, most)


def par_of(table: Table) -> Steps[ParColumns | None]:
    """None if no win was found."""
    from games.fair.autoplay import autoplay
    from games.solver.par.shortest import shortest_win
    from games.solver.solve import solve_in_steps

    first = yield from solve_in_steps(table, inf, most_nodes=FIRST_WIN_NODES)
    if first.verdict != "winnable":
        return None
    shortest = yield from shortest_win(table, first.moves)
    coach = yield from autoplay(table)
    return ParColumns(
        line=Line.of(shortest.moves).text(),
        lower_bound=shortest.lower_bound,
        coach_line=Line.of(coach.moves).text(),
        coach_home=coach.home,
    )


def most_home(table: Table) -> Steps[tuple[Move, ...]]:
    from games.variants.solve import most_home

    return most_home(table)


def explained_advice(table: Table) -> Steps[list[Explained]]:
    from games.fair.jobs import explained_advice

    return explained_advice(table)


def following_each(table: Table, options: list[Option]) -> Steps[list[tuple[Option, ...]]]:
    from games.fair.following import following_each

    return following_each(table, options)


def fairest_win(table: Table, line: tuple[Move, ...]) -> Steps[FairestWin]:
    from games.fair.hints import fairest_win

    return fairest_win(table, line)


def analyse(opening: Table, line: Line) -> Steps[Findings]:
    from games.fair.judging import analyse

    return analyse(opening, line)


def sum_choices(opening: Table, log: list[str], gave_up: bool) -> Steps[Sums]:
    from games.fair.strength.choices import rated_choices, sums_of

    return sums_of(opening.draw, (yield from rated_choices(opening, log, gave_up)))


def daily_seed(key: bytes, draw: int, easiest: float, hardest: float) -> Steps[str]:
    from games.bots.jobs import daily_seed

    return daily_seed(key, draw, easiest, hardest)


def fits_daily(seed: str, draw: int, easiest: float, hardest: float) -> Steps[bool]:
    from games.bots.jobs import fits_daily

    return fits_daily(seed, draw, easiest, hardest)


def recording(seed: str, draw: int, strength: str, twin: str = "") -> Steps[list[tuple[str, int]]]:
    from games.bots.jobs import recording_in_steps

    return recording_in_steps(seed, draw, strength, twin)
