"""Choices between twins that the generous game leaves open.

When both twins are at hand and a bridge takes one, the column shows both bits, and so does the place of
the other: the talon, or a second bridge. One position then stands for every way of choosing.
"""

from games.solver.cardset import EVERY_CARD, Cards, suit_below, twins_of
from games.solver.column import Column, Columns, cards_in, last_card, replaced, without_last, wraps
from games.solver.compiled import inner
from games.solver.position import Position, safe_cards


@inner
def certain(column: Column) -> Cards:
    """The column's cards, without its open choices."""
    cards = column & EVERY_CARD
    return cards & ~twins_of(cards)


@inner
def without(columns: Columns, cards: Cards) -> Columns:
    """Close the choices that those cards were part of."""
    return (columns[0] & ~cards, columns[1] & ~cards, columns[2] & ~cards, columns[3] & ~cards)


@inner
def settled(position: Position) -> Position:
    """Close each choice where one twin would kill the column, and send home the safe cards at hand."""
    columns, home, talon, reserve, _, _, locked = position
    index = 0
    while index < 4:
        ruled_out = _ruled_out(columns[index]) if wraps(columns[index]) else 0
        if ruled_out:
            kept = twins_of(ruled_out)
            columns = replaced(without(columns, kept), index, columns[index] & ~ruled_out)
            talon &= ~kept
        index = 0 if ruled_out else index + 1
    while True:
        position = Position(columns, home, talon, reserve, 0, 0, locked)
        safe = safe_cards(position) & talon & ~cards_in(columns)
        if not safe:
            return position
        home, talon = home | safe, talon ^ safe


@inner
def _ruled_out(column: Column) -> Cards:
    """At most one twin of each choice: one that lies under a higher card of its suit, or on a lower."""
    known = certain(column)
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
