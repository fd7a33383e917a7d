"""Decide a table under any rule set. Classic tables go to the classic solver."""

import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import count
from math import inf
from typing import NamedTuple

import numpy as np

from games.rules.deal import deal
from games.rules.moves import Move, play_all
from games.rules.outlook import has_dead_column
from games.rules.rule_sets import CLASSIC, RULE_SETS, RuleSet
from games.rules.table import Table
from games.solver import most_home as classic_most_home
from games.solver import solve as classic
from games.solver.answer import Answer, Verdict
from games.solver.cardset import KINDS
from games.solver.greedy import greedy_line
from games.solver.steps import Steps, run_to_end, timed
from games.variants import beam as beams
from games.variants import depth_first
from games.variants.real_moves import Aim, aims_of, line_for, without_idle_returns
from games.variants.state import setup_of, state_of

WIDTHS = (8, 32, 128, 512, 2048, 8192)
WIDTH_OF_RETRIES = 16384
STEPS_BETWEEN_RETRIES = 150  # of the depth-first search
WIDEST_FOR_ALL = 2048  # only one search at a time may be wider, which bounds a process's memory
WIDTH_FOR_MOST_HOME = 512
NODES_A_STEP = 20_000  # a budget in nodes is spent a step at a time
NODES_A_PAUSE = 4_000  # other jobs can run this often
CLASSIC_NODES = 200_000

_wide_search = threading.Lock()


class Progress(NamedTuple):
    outcome: int
    nodes: int
    beam: beams.Beam | None = None


def solve(table: Table, seconds: float) -> Answer:
    """The answer is deterministic unless the time runs out."""
    return run_to_end(solve_in_steps(table, seconds))


def solve_within(table: Table, nodes: int) -> Answer:
    """Like `solve`, with a budget in nodes, so that the answer is the same on any machine."""
    return run_to_end(solve_in_steps(table, inf, most_nodes=nodes))


def solve_in_steps(table: Table, seconds: float, *, most_nodes: float = inf) -> Steps[Answer]:
    """Like `solve`, but yields so that other jobs can run. Their time does not count as its own."""
    if table.rules.is_classic:
        return (yield from classic.solve_in_steps(table, seconds, most_nodes=most_nodes))
    found, aims = yield from _search(table, seconds, most_nodes)
    if found.verdict != "winnable":
        return found
    moves, spent = yield from timed(_line_of(table, aims))
    if not play_all(table, moves).won:
        raise AssertionError(f"The solver's line does not win {table.text()}")
    return replace(found, moves=moves, seconds=found.seconds + spent)


def outline_within(table: Table, nodes: int) -> Steps[tuple[Verdict, list[Aim]]]:
    """A verdict, and a win's moves without their turns and shuffles, which are slow to write out."""
    found, aims = yield from _search(table, inf, nodes)
    return found.verdict, aims


def _search(table: Table, seconds: float, most_nodes: float) -> Steps[tuple[Answer, list[Aim]]]:
    started, nodes = time.perf_counter(), 0
    with closing(_attempts(table)) as attempts:
        while True:
            outcome, spent, beam = next(attempts)
            nodes, elapsed = nodes + spent, time.perf_counter() - started
            if beam and outcome == beams.WON:
                return Answer("winnable", (), nodes, elapsed), _aims_in(table, beam)
            if outcome == beams.EXHAUSTED:
                return Answer("lost", (), nodes, elapsed), []
            if not elapsed < seconds or nodes >= most_nodes:
                return Answer("unknown", (), nodes, elapsed), []
            yield
            started = time.perf_counter() - elapsed


def most_home(table: Table) -> Steps[tuple[Move, ...]]:
    """For a lost table: a line that brings many cards home, and ends with a move home. It proves nothing."""
    if table.rules.is_classic:
        return (yield from classic_most_home.most_home(table))
    # The search cannot describe so long a column.
    if not table.rules.runs and max(map(len, table.columns)) > KINDS:
        return greedy_line(table)
    for progress in _attempt(table, WIDTH_FOR_MOST_HOME, keeps_lost=True):
        beam = progress.beam
        yield
    return (yield from _line_of(table, _aims_in(table, beam))) if beam else ()


def warm_up() -> None:
    """Compile the search, or load it from the cache."""
    table = deal("warm up", 1, next(rules for rules in RULE_SETS.values() if rules.runs))
    run_to_end(most_home(table))
    next(_exhaust(table._replace(rules=table.rules._replace(from_foundation=False))))


def warm_up_for(rules: RuleSet) -> None:
    """Compile only what these rules need."""
    if not rules.runs:
        classic.warm_up()
    if not rules.is_classic:
        warm_up()


def _attempts(table: Table) -> Generator[Progress, None, None]:
    """Ever wider beams. Then every line in turn if passes are limited, or else a wide beam with other luck."""
    if has_dead_column(table):
        yield Progress(beams.EXHAUSTED, 0)
    for width in WIDTHS:
        # With fewer passes and no more moves, a table that is lost in classic is lost here.
        if width == WIDEST_FOR_ALL and not table.rules.runs:
            yield from _as_classic(table)
        yield from _attempt_if_room(table, width, 0)
    for noise in count(1):
        if table.redeals is not None and not table.rules.from_foundation:  # no move may be reversible
            yield from _if_room(_exhaust(table), ())
        yield from _attempt_if_room(table, WIDTH_OF_RETRIES, noise)


def _as_classic(table: Table) -> Iterator[Progress]:
    steps = classic.solve_in_steps(table._replace(rules=CLASSIC, redeals=None), inf, most_nodes=CLASSIC_NODES)
    try:
        while True:
            next(steps)
            yield Progress(beams.RUNNING, 0)
    except StopIteration as end:
        yield Progress(beams.EXHAUSTED if end.value.verdict == "lost" else beams.RUNNING, end.value.nodes)


def _exhaust(table: Table) -> Iterator[Progress]:
    """With limited passes, what the beams leave is nearly always lost. Narrow beams still look for a win meanwhile."""
    setup, beam = setup_of(table), beams.empty_beam(1)
    beams.start(setup, beam, state_of(table))
    stack = depth_first.stack_from(beam)
    for step in count(1):
        outcome = yield from _step(beam, partial(depth_first.advance, setup, stack, beam))
        yield Progress(outcome, NODES_A_STEP, beam)
        if not step % STEPS_BETWEEN_RETRIES:
            yield from _attempt(table, WIDEST_FOR_ALL, noise=step)


def _attempt_if_room(table: Table, width: int, noise: int) -> Iterator[Progress]:
    wanted, narrower = _attempt(table, width, noise), _attempt(table, WIDEST_FOR_ALL, noise + width)
    return wanted if width <= WIDEST_FOR_ALL else _if_room(wanted, narrower)


def _if_room(wide: Iterator[Progress], otherwise: Iterable[Progress]) -> Iterator[Progress]:
    if not _wide_search.acquire(blocking=False):
        yield from otherwise
        return
    try:
        yield from wide
    finally:
        _wide_search.release()


def _attempt(table: Table, width: int, noise: int = 0, keeps_lost: bool = False) -> Iterator[Progress]:
    setup, beam, outcome = setup_of(table), beams.empty_beam(width), beams.RUNNING
    beams.start(setup, beam, state_of(table))
    while outcome == beams.RUNNING:
        before = beam.progress[beams.NODES]
        outcome = yield from _step(beam, lambda nodes: beams.advance(setup, beam, nodes, noise, keeps_lost))
        yield Progress(outcome, int(beam.progress[beams.NODES] - before), beam)


def _step(beam: beams.Beam, advance: Callable[[int], int]) -> Generator[Progress, None, int]:
    """Search one step's nodes, with pauses, and return the outcome."""
    end, left = int(beam.progress[beams.NODES]) + NODES_A_STEP, NODES_A_STEP
    while (outcome := advance(min(left, NODES_A_PAUSE))) == beams.RUNNING:
        if (left := end - int(beam.progress[beams.NODES])) <= 0:
            break
        yield Progress(outcome, 0, beam)
    return outcome


def _aims_in(table: Table, beam: beams.Beam) -> list[Aim]:
    line = np.zeros(beams.LONGEST_LINE, np.int64)
    length = beams.best_line(setup_of(table), beam, state_of(table), line)
    return aims_of(table, line[:length].tolist())


def _line_of(table: Table, aims: list[Aim]) -> Steps[tuple[Move, ...]]:
    moves = line_for(table, (yield from without_idle_returns(table, aims)))
    if moves is None:
        raise AssertionError(f"The solver's line cannot be played on {table.text()}")
    return moves
