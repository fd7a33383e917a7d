"""The card moves on offer at a table. An option is any turns of the stock, and then one card move.

While the stock holds cards that the player has never seen, no option plans on them, and one turn is itself an option.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.rules.cards import SUITS, Card
from games.rules.moves import COLUMNS, TURN, Move, legal_moves, moving_cards, play
from games.rules.outlook import is_safe, is_shuffle
from games.rules.stock import never_turned, turn, waste_sizes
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
        return self.move[1:] == "f"

    def card(self, table: Table) -> Card:
        """The card that moves. For a run or a whole column, its first card."""
        return "" if self.move == TURN else moving_cards(turn(table, self.turns), self.move)[0]

    def onto(self, table: Table) -> Card | None:
        """The card that it is packed on. None if it goes home or into a gap."""
        column = () if self.goes_home or self.move == TURN else table.columns[int(self.move[1]) - 1]
        return column[-1] if column else None

    def is_safe(self, table: Table) -> bool:
        """Whether it sends home a card that no line of play could need."""
        regroups = self.move[0] == "w" and (table.draw > 1 or (self.turns and table.redeals is not None))
        return self.goes_home and not regroups and is_safe(table, self.card(table))

    def may_be_reversed(self, table: Table) -> bool:
        """A game has only so many of the other options."""
        if len(self.after(table).reserve) < len(table.reserve) or self.move[0] == "w":
            return False
        return is_shuffle(table, self.move) or (table.rules.from_foundation and self.move != TURN)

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
    if table.rules.runs:
        options = sorted(_options_with_runs(table), key=lambda option: _naturalness(table, option))
    else:
        options = [Option(turns, move) for _, turns, move in sorted(rated_moves(table), reverse=True)]
    if never_turned(table):
        return [*(option for option in options if not option.turns), Option(0, TURN)]
    return options


def _options_with_runs(table: Table) -> Iterator[Option]:
    later_gaps = _gaps(table)[1:]
    targets = {
        name: column for name, column in zip(COLUMNS, table.columns, strict=True) if name not in later_gaps
    }
    for move in legal_moves(table):
        if move != TURN and move[0] != "w" and move[1] not in later_gaps:
            yield Option(0, move)
    for turns, size in enumerate(waste_sizes(table)):
        for card in table.talon[:size][-1:]:
            if card == table.next_home(card[1]):
                yield Option(turns, "wf")
            for name, column in targets.items():
                if not column or table.rules.packs_on(card, column[-1]):
                    yield Option(turns, "w" + name)


def _naturalness(table: Table, option: Option) -> tuple[bool, bool, bool, bool, int]:
    source = option.move[0]
    return source in SUITS, is_shuffle(table, option.move), source == "w", not option.goes_home, option.turns


def _gaps(table: Table) -> list[str]:
    return [name for name, column in zip(COLUMNS, table.columns, strict=True) if not column]


def first_option(line: Sequence[Move]) -> Option:
    """The stock turns and the card move with which a line starts."""
    return next(Option(turns, move) for turns, move in enumerate(line) if move != TURN)


def with_every_gap(table: Table, rated: list[Rated]) -> list[Rated]:
    """Repeat each move into a gap for the other gaps."""
    gaps, each_gap = _gaps(table), []
    for option, chance in rated:
        turns, move = option
        moves = [move[0] + gap + move[2:] for gap in gaps] if move[1:2] in gaps else [move]
        each_gap += [Rated(Option(turns, each), chance) for each in moves]
    return each_gap


def turns_up_a_card(before: Table, after: Table) -> bool:
    return len(before.reserve) > len(after.reserve) > 0 and not before.rules.open_reserve
