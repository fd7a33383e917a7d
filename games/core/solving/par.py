"""The job that works out a daily deal's par. It runs in the solver's worker processes."""

from math import inf

from games.fair.autoplay import autoplay
from games.rules.line import Line
from games.rules.table import Table
from games.solver.par.shortest import shortest_win
from games.solver.solve import solve_in_steps
from games.solver.steps import Steps

FIRST_WIN_NODES = 20_000_000


def par_of(table: Table) -> Steps[dict[str, object] | None]:
    """The columns of a `Par` row, or None if no win was found."""
    first = yield from solve_in_steps(table, inf, most_nodes=FIRST_WIN_NODES)
    if first.verdict != "winnable":
        return None
    shortest = yield from shortest_win(table, first.moves)
    coach = yield from autoplay(table)
    return {
        "line": Line.of(shortest.moves).text(),
        "lower_bound": shortest.lower_bound,
        "coach_line": Line.of(coach.moves).text(),
        "coach_home": coach.home,
    }
