"""A game's line as the rules engine plays it, card move by card move. What was undone is not in it."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from games.rules.cards import Card, Pile
from games.rules.line import Line
from games.rules.moves import TURN, Move, moving_cards, play
from games.rules.stock import turn
from games.rules.table import Table


class Play(NamedTuple):
    turns: int  # of the stock, since the card move before
    before: Table
    move: Move
    after: Table

    @property
    def cards(self) -> Pile:
        return moving_cards(self.before, self.move)

    @property
    def covered(self) -> Card | None:
        """The card of a column on which it builds."""
        column = () if self.move[1] == "f" else self.before.columns[int(self.move[1]) - 1]
        return column[-1] if column else None

    @property
    def from_waste(self) -> bool:
        return self.move[0] == "w"

    @property
    def shortens_reserve(self) -> bool:
        return len(self.after.reserve) < len(self.before.reserve)


def plays_of(table: Table, line: Line) -> Iterator[Play]:
    turns = 0
    for move, repeats in groupby(line):
        if move == TURN:
            turns = len(list(repeats))
            table = turn(table, turns)
            continue
        for _repeat in repeats:
            played = Play(turns, table, move, play(table, move))
            yield played
            table, turns = played.after, 0
