"""Low cards in the pooled game, which makes each of them available as soon as it could go home.

An available card can still go home or onto a column later. So one position stands for all the places where it could be.
"""

from games.solver.cardset import BASE_CARDS, KINDS, SUIT_STEP, Cards, number, shifted
from games.solver.column import last_card, replaced, without_last
from games.solver.compiled import jitable
from games.solver.position import Position

LOW_HEIGHTS = 4  # more of them merge more positions, but prove fewer losses
_JUST_ABOVE_LOW = sum(1 << number(LOW_HEIGHTS, red, twin) for red in (False, True) for twin in (0, 1))


@jitable
def ready_low_cards(position: Position) -> Cards:
    """Return the low cards that wait for no card, except for available ones."""
    ready = latest = BASE_CARDS
    for _ in range(LOW_HEIGHTS - 1):
        latest = shifted(latest & (position.home | position.talon), SUIT_STEP)
        ready |= latest
    return ready


@jitable
def with_low_cards_pooled(position: Position) -> Position:
    """Take them from each foundation that has no other card, and from the end of each column that keeps a card."""
    columns, home, talon, reserve, turned, _, locked = position
    lowest = _JUST_ABOVE_LOW & ~home
    for _ in range(LOW_HEIGHTS):
        lowest = shifted(lowest, KINDS - SUIT_STEP)
        home, talon = home & ~lowest, talon | home & lowest
    while True:
        position = Position(columns, home, talon, reserve, turned, 0, locked)
        ready = ready_low_cards(position)
        for index in range(4):
            cards = last_card(columns[index])
            if not cards & ~ready and without_last(columns[index]):
                columns, talon = replaced(columns, index, without_last(columns[index])), talon | cards
        if columns == position.columns:
            return position
