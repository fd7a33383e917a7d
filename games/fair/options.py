"""The card moves on offer at a table. An option is any turns of the stock, and then one card move."""

from collections.abc import Sequence
from typing import NamedTuple

from games.rules.cards import Card
from games.rules.moves import COLUMNS, TURN, Move, moving_cards, play
from games.rules.outlook import is_safe
from games.rules.stock import turn
from games.rules.table import Table
from games.solver.greedy import rated_moves


class Option(NamedTuple):
    turns: int
    move: Move

    @property
    def moves(self) -> list[Move]:
        return [*[TURN] * self.turns, self.move]

    @property
    def goes_home(self) -> bool:
        return self.move[1] == "f"

    def card(self, table: Table) -> Card:
        """The card that moves. For a whole column, its first card."""
        return moving_cards(turn(table, self.turns), self.move)[0]

    def onto(self, table: Table) -> Card | None:
        """The card that it is packed on. None if it goes home or into a gap."""
        column = () if self.goes_home else table.columns[int(self.move[1]) - 1]
        return column[-1] if column else None

    def is_safe(self, table: Table) -> bool:
        """Whether it sends home a card that no line of play could need."""
        regroups = self.move[0] == "w" and table.draw > 1
        return self.goes_home and not regroups and is_safe(table, self.card(table))

    def effect(self, table: Table) -> tuple[Card, Card | None, bool]:
        """Identifies the option whichever gap it fills, and however far the stock has been turned."""
        return self.card(table), self.onto(table), self.goes_home

    def after(self, table: Table) -> Table:
        return play(turn(table, self.turns), self.move)


class Rated(NamedTuple):
    option: Option
    chance: float


def options_of(table: Table) -> list[Option]:
    """Every option, the most natural first. Of several gaps, only the first is offered."""
    return [Option(turns, move) for _, turns, move in sorted(rated_moves(table), reverse=True)]


def first_option(line: Sequence[Move]) -> Option:
    """The stock turns and the card move with which a line starts."""
    return next(Option(turns, move) for turns, move in enumerate(line) if move != TURN)


def with_every_gap(table: Table, rated: list[Rated]) -> list[Rated]:
    """Repeat each move into a gap for the other gaps."""
    gaps = [name for name, column in zip(COLUMNS, table.columns, strict=True) if not column]
    return [
        Rated(Option(option.turns, option.move[0] + target), chance)
        for option, chance in rated
        for target in (gaps if option.move[1] in gaps else option.move[1])
    ]


def turns_up_a_card(before: Table, after: Table) -> bool:
    return len(before.reserve) > len(after.reserve) > 0
