"""A whole game played by the fair player."""

from typing import NamedTuple

from games.fair.advice import advise
from games.rules.moves import Move
from games.rules.table import Table
from games.solver.steps import Steps


class Played(NamedTuple):
    home: int
    moves: list[Move]
    chances: list[float]  # before each card move


def autoplay(table: Table) -> Steps[Played]:
    """Play the best advice until the game is won or stuck."""
    moves, chances = [], []
    while rated := (yield from advise(table)):
        option, chance = rated[0]
        table = option.after(table)
        moves += option.moves
        chances.append(chance)
    return Played(table.home, moves, chances)
