"""Postponed choices between twins in the relaxed game.

When both twins are available and a bridge needs one of them, the column gets both their bits. So does the place of the
other twin, which is the talon or a second bridge. One position then represents both ways of choosing.
"""

from games.solver.cardset import EVERY_CARD, Cards, suit_below, twins_of
from games.solver.column import Column, Columns, cards_in, last_card, replaced, without_last, wraps
from games.solver.compiled import jitable
from games.solver.position import Position, safe_cards


@jitable
def decided_cards(column: Column) -> Cards:
    """Return the column's cards, leaving out the twins whose choice is still open."""
    cards = column & EVERY_CARD
    return cards & ~twins_of(cards)


@jitable
def without(columns: Columns, cards: Cards) -> Columns:
    """Remove these cards from every column, which decides any open choice that they were part of."""
    return (columns[0] & ~cards, columns[1] & ~cards, columns[2] & ~cards, columns[3] & ~cards)


@jitable
def after_forced_choices(position: Position) -> Position:
    """Decide each choice in which one twin would make the column dead, and send home the safe available cards."""
    columns, home, talon, reserve, turned, _, locked = position
    index = 0
    while index < 4:
        ruled_out = _ruled_out(columns[index]) if wraps(columns[index]) else 0
        if ruled_out:
            kept = twins_of(ruled_out)
            columns = replaced(without(columns, kept), index, columns[index] & ~ruled_out)
            talon &= ~kept
        index = 0 if ruled_out else index + 1
    while True:
        position = Position(columns, home, talon, reserve, turned, 0, locked)
        safe = safe_cards(position) & talon & ~cards_in(columns)
        if not safe:
            return position
        home, talon = home | safe, talon ^ safe


@jitable
def _ruled_out(column: Column) -> Cards:
    """Return the twins that would make the column dead, at most one per choice.

    Such a twin lies under a higher card of its suit, or on a lower one.
    """
    known = decided_cards(column)
    ruled_out = needed_first = 0
    while column:
        twins = last_card(column)
        column = without_last(column)
        if twins & known:
            needed_first |= suit_below(twins)
            continue
        for card in (twins & -twins, twins & twins - 1):
            if card & needed_first or suit_below(card) & known & column:
                ruled_out |= card
                break
    return ruled_out
