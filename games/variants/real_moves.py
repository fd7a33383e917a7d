"""Turns the search's moves into the engine's. A run is moved only when the next move needs that."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.rules.cards import Card
from games.rules.moves import COLUMNS, TURN, Move, column_moves, play, play_all, why_illegal
from games.rules.outlook import is_shuffle
from games.rules.stock import turn, waste_sizes
from games.rules.table import Table
from games.solver.encoding import cards_by_number
from games.solver.position import HOME, place_of
from games.solver.steps import Steps

# One uncovers a card. Making a gap for that takes another, or two if a column fits only on its own last card.
MOST_SHUFFLES = 3


class Aim(NamedTuple):
    """A card, and where it is to go. With neither `home` nor `onto`, that is any column that takes it."""

    card: Card
    home: bool
    onto: Card | None


def aims_of(table: Table, moves: Sequence[int]) -> list[Aim]:
    cards = cards_by_number(table.base)
    return [Aim(cards[move & 63], place_of(move) == HOME, cards.get(place_of(move))) for move in moves]


def moves_for(table: Table, aim: Aim) -> list[Move] | None:
    """The fewest shuffles, then any stock turns, and then the card's move. None if it cannot be done."""
    found = (before + moves for each, before in _shuffled(table) for moves in _direct_moves(each, aim))
    return next(found, None)


def _shuffled(table: Table) -> Iterator[tuple[Table, list[Move]]]:
    """Each table that shuffles lead to, with those shuffles, fewest first."""
    seen, waiting = {table.columns}, deque([(table, list[Move]())])
    yield waiting[0]
    while waiting and len(waiting[0][1]) < MOST_SHUFFLES:
        each, before = waiting.popleft()
        for move in column_moves(each):
            if is_shuffle(each, move) and (after := play(each, move)).columns not in seen:
                seen.add(after.columns)
                waiting.append((after, [*before, move]))
                yield waiting[-1]


def _direct_moves(table: Table, aim: Aim) -> Iterator[list[Move]]:
    card, turns = aim.card, 0
    if card in table.talon:
        sizes, size = waste_sizes(table), table.talon.index(card) + 1
        if size not in sizes:
            return
        source, turns = "w", sizes.index(size)
    elif card in table.reserve[-1:]:
        source = "r"
    elif not aim.home and card in table.foundation(card[1])[-1:]:
        source = card[1]
    else:
        ends = [column[-1:] if aim.home else column[:1] for column in table.columns]
        if (card,) not in ends:
            return
        source = COLUMNS[ends.index((card,))]
    lasts = {
        name: column[-1] if column else None for name, column in zip(COLUMNS, table.columns, strict=True)
    }
    targets = [
        name for name, last in lasts.items() if name != source and (table.rules.runs or last == aim.onto)
    ]
    turned = turn(table, turns)
    for target in "f" if aim.home else sorted(targets, key=lambda name: not lasts[name]):
        if why_illegal(turned, source + target) is None:
            yield [*[TURN] * turns, source + target]


def line_for(table: Table, aims: Sequence[Aim]) -> tuple[Move, ...] | None:
    """Every move is played on the rules engine, so a bug in the search cannot give a false line."""
    line: list[Move] = []
    for aim in aims:
        if (moves := moves_for(table, aim)) is None:
            return None
        table = play_all(table, moves)
        line += moves
    return tuple(line)


def without_idle_returns(table: Table, aims: list[Aim]) -> Steps[list[Aim]]:
    """Leave out each card that comes back from a foundation, and goes home again, for nothing."""
    for index in reversed(range(len(aims))):
        going_home = aims[index]._replace(home=True)
        was_home = going_home in aims[:index] or going_home.card in table.foundation(going_home.card[1])
        if was_home and not aims[index].home and going_home in aims[index:]:
            again = aims.index(going_home, index)
            shorter = [*aims[:index], *aims[index + 1 : again], *aims[again + 1 :]]
            if line_for(table, shorter) is not None:
                aims = shorter
            yield
    return aims
