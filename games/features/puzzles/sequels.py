"""The moves that follow a right answer, and show why it is right. This runs in the solver's worker processes."""

from games.fair.dead_ends import is_progress
from games.fair.options import Option
from games.rules.table import Table
from games.solver.steps import Steps

FEWEST_MOVES = 2


def sequel_of(table: Table, option: Option) -> Steps[tuple[Option, ...]]:
    """The fair player's moves until it makes progress. It stops at a reserve card, since the next one is unknown."""
    from games.fair.following import play_on  # here, because the server must not load numba

    def is_enough(now: Table, moves: int) -> bool:
        return is_progress(table, now) and (bool(now.reserve) or moves >= FEWEST_MOVES)

    return play_on(table, option, is_enough, {})
