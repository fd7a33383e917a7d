"""A whole game played by the fair player."""

from typing import NamedTuple

from games.fair.advice import advise
from games.fair.variant_advice import can_progress
from games.rules.moves import TURN, Move
from games.rules.table import Table
from games.solver.steps import Steps


class Played(NamedTuple):
    home: int
    moves: list[Move]
    chances: list[float]  # before each card move


def autoplay(table: Table) -> Steps[Played]:
    """Play the best advice until the game is won or stuck, or only shuffling is left. It never repeats a table."""
    moves, chances, seen = [], [], {table}
    while can_progress(table):
        new = (each for each in (yield from advise(table)) if each.option.after(table) not in seen)
        if not (best := next(new, None)):
            break
        table = best.option.after(table)
        seen.add(table)
        moves += best.option.moves
        chances += [best.chance] * (best.option.move != TURN)
    return Played(table.home, moves, chances)
