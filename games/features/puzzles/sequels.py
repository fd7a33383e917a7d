"""The moves that follow a right answer, and show why it is right. This runs in the solver's worker processes."""

from games.fair.dead_ends import is_progress
from games.fair.options import Option
from games.rules.table import Table
from games.solver.steps import Steps

FEWEST_MOVES, MOST_MOVES = 2, 5


def sequel_of(table: Table, option: Option) -> Steps[tuple[Option, ...]]:
    """The fair player's moves until it makes progress. It stops at a reserve card, since the next one is unknown."""
    from games.fair.advice import advise  # here, because the server must not load numba

    sequel: list[Option] = []
    now = option.after(table)
    while len(sequel) < MOST_MOVES and not (
        is_progress(table, now) and (now.reserve or len(sequel) >= FEWEST_MOVES)
    ):
        if not (rated := (yield from advise(now))):
            break
        sequel.append(rated[0].option)
        now = rated[0].option.after(now)
    return tuple(sequel)
