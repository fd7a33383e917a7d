"""Which winning move a hint gives. This runs in the solver's worker processes."""

from games.fair.advice import advise
from games.fair.findings import FairestWin
from games.fair.options import Option, first_option
from games.rules.moves import TURN, Move
from games.rules.stock import never_turned
from games.rules.table import Table
from games.solver.steps import Steps
from games.variants.solve import solve_in_steps

SECONDS_AN_OPTION = 0.1


def fairest_win(table: Table, line: tuple[Move, ...]) -> Steps[FairestWin]:
    """Find the best-rated option that wins on the real deal. `line` is known to win, so there is one."""
    rated = yield from advise(table)
    first = Option(0, TURN) if line[0] == TURN and never_turned(table) else first_option(line)
    place = next(
        index for index, (option, _) in enumerate(rated) if option.effect(table) == first.effect(table)
    )
    for option, chance in rated[:place]:
        if option.may_be_reversed(table):  # or hints could lead round in a circle
            continue
        answer = yield from solve_in_steps(option.after(table), SECONDS_AN_OPTION)
        if answer.verdict == "winnable":
            return FairestWin((*option.moves, *answer.moves), chance, peeked=chance < rated[0].chance)
    return FairestWin(line, rated[place].chance, peeked=rated[place].chance < rated[0].chance)
