"""Detects columns that can never be cleared."""

from games.solver.cardset import Cards, suit_below
from games.solver.column import Columns, any_wraps, last_card, replaced, without_last
from games.solver.compiled import jitable
from games.solver.open_twins import decided_cards


@jitable
def is_deadlocked(columns: Columns) -> bool:
    """Whether the cards in the columns block each other in a cycle, even if every other card were available.

    A card in a column is uncovered only when the card on it goes home, so no move can break such a cycle.
    """
    while any_wraps(columns):
        waiting = (
            decided_cards(columns[0])
            | decided_cards(columns[1])
            | decided_cards(columns[2])
            | decided_cards(columns[3])
        )
        before = columns
        for index in range(4):
            column = columns[index]
            while column and _can_leave(last_card(column), waiting):
                waiting &= ~decided_cards(last_card(column))
                column = without_last(column)
            columns = replaced(columns, index, column)
        if columns == before:
            return True
    return False


@jitable
def _can_leave(candidates: Cards, waiting: Cards) -> bool:
    other = candidates & candidates - 1
    return not suit_below(candidates) & waiting or (other != 0 and not suit_below(other) & waiting)
