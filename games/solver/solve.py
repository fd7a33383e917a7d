"""Decide a table within a time budget."""

import time
from collections.abc import Iterator
from itertools import count
from math import inf

from games.rules.deal import deal as deal_for
from games.rules.moves import TURN, play
from games.rules.outlook import is_dead
from games.rules.stock import turn
from games.rules.table import Table
from games.solver.answer import Answer, Verdict
from games.solver.compiled import compiled
from games.solver.encoding import decode, encode, spell_out
from games.solver.memory import memory
from games.solver.position import Deal, Position
from games.solver.search import Workspace, search
from games.solver.simplify import simplify_line
from games.solver.stack import LOST, WON
from games.solver.steps import Steps, run_to_end
from games.solver.transpositions import TranspositionTable, start_of

FIRST_ATTEMPT = 150  # nodes; attempt n gets n times as many
NODES_BEFORE_POOLING = 5000  # the plain relaxed game finds an easy win sooner
PLAIN_EVERY = 3  # attempts; each form of the relaxed game quickly proves some losses that the other cannot
NODES_IN_SMALL_TABLE = 800_000
LONGEST_ATTEMPT = 20_000  # the clock is read only between attempts, so this limits the overrun


def solve(table: Table, seconds: float, *, pack_on_base: bool = True) -> Answer:
    """Decide whether the table can be won. The answer is deterministic unless the time runs out.

    One short attempt is made even if `seconds` is 0. With `pack_on_base=False`, nothing may be packed on a base-rank
    card, as in the variant whose odds are published.
    """
    return run_to_end(solve_in_steps(table, seconds, pack_on_base=pack_on_base))


def solve_in_steps(
    table: Table, seconds: float, *, pack_on_base: bool = True, most_nodes: float = inf
) -> Steps[Answer]:
    """Like `solve`, but yields between attempts so that other jobs can run. Their time does not count as its own."""
    if most_nodes > NODES_IN_SMALL_TABLE:
        return (yield from _solve(table, seconds, pack_on_base, most_nodes, memory.fresh_transpositions()))
    with memory.own_transpositions() as own:  # so that other jobs cannot change what these few nodes find
        return (yield from _solve(table, seconds, pack_on_base, most_nodes, own))


def _solve(
    table: Table, seconds: float, pack_on_base: bool, most_nodes: float, transpositions: TranspositionTable
) -> Steps[Answer]:
    started = time.perf_counter()
    if any(is_dead(column, table.base) for column in table.columns):
        return Answer("lost", (), 0, time.perf_counter() - started)
    deal, position = encode(table, pack_on_base)
    space, nodes = memory.space, 0
    # Pooling slows the smaller draws down, and the coach's short searches keep to the plain relaxed game.
    may_pool = table.draw == 3 and most_nodes > NODES_IN_SMALL_TABLE
    for shuffle, budget in enumerate(_budgets()):
        used = start_of(transpositions) if nodes < NODES_IN_SMALL_TABLE else transpositions
        pooled = may_pool and nodes >= NODES_BEFORE_POOLING and shuffle % PLAIN_EVERY != 0
        outcome, spent, length = _attempt(deal, position, used, space, budget, shuffle, pooled)
        nodes += spent
        elapsed = time.perf_counter() - started
        if outcome in (WON, LOST) or not elapsed < seconds or nodes >= most_nodes:
            break
        yield
        started = time.perf_counter() - elapsed
    verdict: Verdict = "winnable" if outcome == WON else "lost" if outcome == LOST else "unknown"
    moves = replayed(table, decode(space.line[:length])) if outcome == WON else ()
    return Answer(verdict, moves, nodes, time.perf_counter() - started)


def solve_within(table: Table, nodes: int) -> Answer:
    """Like `solve`, with a budget in nodes, so that the answer is the same on any machine."""
    return run_to_end(solve_in_steps(table, inf, most_nodes=nodes))


def warm_up() -> None:
    """Compile the search or load it from the cache, so that no later answer waits for that."""
    start_of(memory.transpositions).words.fill(0)  # makes the system map the pages now
    solve(deal_for("warm up", 1), 0)


def _budgets() -> Iterator[int]:
    """Many short attempts find a win sooner than one long attempt, and losses proven in one are kept for the next."""
    for attempt in count(1):
        yield min(FIRST_ATTEMPT * attempt, LONGEST_ATTEMPT)


@compiled
def _attempt(
    deal: Deal,
    position: Position,
    transpositions: TranspositionTable,
    space: Workspace,
    budget: int,
    shuffle: int,
    pooled: bool,
) -> tuple[int, int, int]:
    outcome, nodes, length = search(deal, position, transpositions, space, budget, shuffle, pooled)
    if outcome == WON:
        length = simplify_line(deal, position, space.line, length)
        spell_out(deal, position, space.line, length)
    return outcome, nodes, length


def replayed(table: Table, steps: list[tuple[int, str]]) -> tuple[str, ...]:
    """Replay the line on the rules engine, so that a bug in the search cannot report a false win."""
    moves: list[str] = []
    for taps, move in steps:
        if taps:
            table = turn(table, taps)
            moves += [TURN] * taps
        table = play(table, move)
        moves.append(move)
    if not table.won:
        raise AssertionError(f"The solver's line does not win. It ends at {table.text()}")
    return tuple(moves)
