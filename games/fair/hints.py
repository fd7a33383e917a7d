"""Which winning move a hint gives: the nearest of those that the coach rates about as highly as its best.

This runs in the solver's worker processes.
"""

from collections.abc import Iterable
from math import inf

from games.fair.advice import advise
from games.fair.findings import FairestWin
from games.fair.options import Option, first_option, options_of
from games.fair.view import is_fully_known
from games.rules.moves import TURN, Move
from games.rules.stock import never_turned
from games.rules.table import Table
from games.solver.answer import Answer
from games.solver.steps import Steps
from games.variants.solve import solve_in_steps

AS_GOOD = 0.02  # the most chance that a hint gives up to save turns of the stock
NODES_AN_OPTION = 200_000  # not seconds, so that a busy machine gives the same hint
MOST_NEARER = 8  # options tried once every card is known, when the chances rule none out


def fairest_win(table: Table, line: tuple[Move, ...]) -> Steps[FairestWin]:
    """Choose an option that wins on the real deal. `line` is known to win, so there is one."""
    if is_fully_known(table):
        turns = _turns(opening_of(table, line))
        nearer = sorted((option for option in options_of(table) if _turns(option) < turns), key=_turns)
        return FairestWin((yield from first_win(table, nearer[:MOST_NEARER], line)), 1.0, peeked=False)
    rated = yield from advise(table)
    as_good = [option for option, chance in rated if round(rated[0].chance - chance, 3) <= AS_GOOD]
    worse = [option for option, _ in rated[len(as_good) :]]
    line = yield from first_win(table, [*sorted(as_good, key=_turns), *worse], line)
    effect = opening_of(table, line).effect(table)
    option, chance = next(each for each in rated if each.option.effect(table) == effect)
    # The best option may also have been passed over because it is reversible, or too hard to decide.
    peeked = option in worse and (yield from _solve_after(table, rated[0].option)).verdict == "lost"
    return FairestWin(line, chance, peeked)


def first_win(table: Table, options: Iterable[Option], line: tuple[Move, ...]) -> Steps[tuple[Move, ...]]:
    """A winning line that starts with the first of these options to have one, or else `line`.

    It leaves `line` only by a move that cannot be reversed, so hints never lead round in a circle.
    """
    known = opening_of(table, line).effect(table)
    for option in options:
        if option.effect(table) == known:
            break
        if not option.may_be_reversed(table):
            answer = yield from _solve_after(table, option)
            if answer.verdict == "winnable":
                return (*option.moves, *answer.moves)
            yield
    return line


def opening_of(table: Table, line: tuple[Move, ...]) -> Option:
    return Option(0, TURN) if line[0] == TURN and never_turned(table) else first_option(line)


def _turns(option: Option) -> int:
    return option.moves.count(TURN)


def _solve_after(table: Table, option: Option) -> Steps[Answer]:
    return solve_in_steps(option.after(table), inf, most_nodes=NODES_AN_OPTION)
