"""Columns as integers. The bits hold the set of cards, then the kinds of the first and the last card. A gap is 0.

The order of the cards follows from their kinds. A column with two cards of one kind would be dead, so the search never
builds one.
"""

from games.solver.cardset import BASE_CARDS, EVERY_CARD, KINDS, Cards, kind_of, with_twins
from games.solver.compiled import jitable

Column = int
Columns = tuple[Column, Column, Column, Column]

_FIRST, _LAST = 52, 57


@jitable
def column_of(cards: Cards, first: int, last: int) -> Column:
    return cards | first << _FIRST | last << _LAST if cards else 0


@jitable
def column_of_one(card: Cards) -> Column:
    kind = kind_of(card)
    return column_of(card, kind, kind)


@jitable
def first_kind(column: Column) -> int:
    return column >> _FIRST & 31


@jitable
def last_kind(column: Column) -> int:
    return column >> _LAST


@jitable
def first_card(column: Column) -> Cards:
    return column & 3 << 2 * first_kind(column)


@jitable
def last_card(column: Column) -> Cards:
    return column & 3 << 2 * last_kind(column)


@jitable
def without_last(column: Column) -> Column:
    last = last_kind(column) + 1
    cards = column & EVERY_CARD & ~last_card(column)
    return column_of(cards, first_kind(column), last if last < KINDS else 0)


@jitable
def joined(lower: Column, upper: Column) -> Column:
    if not lower:
        return upper
    return column_of((lower | upper) & EVERY_CARD, first_kind(lower), last_kind(upper))


@jitable
def share_a_kind(one: Column, other: Column) -> bool:
    return with_twins(one & EVERY_CARD) & other != 0


@jitable
def wraps(column: Column) -> bool:
    """Whether a card lies on a base card. Only then can a card cover a lower card of its suit."""
    return column & BASE_CARDS & ~last_card(column) != 0


@jitable
def replaced(columns: Columns, index: int, column: Column) -> Columns:
    return (
        column if index == 0 else columns[0],
        column if index == 1 else columns[1],
        column if index == 2 else columns[2],
        column if index == 3 else columns[3],
    )


@jitable
def column_holding(columns: Columns, card: Cards) -> int:
    """The index of the column with that card, or -1."""
    for index in range(4):
        if columns[index] & card:
            return index
    return -1


@jitable
def cards_in(columns: Columns) -> Cards:
    return (columns[0] | columns[1] | columns[2] | columns[3]) & EVERY_CARD


@jitable
def first_cards(columns: Columns) -> Cards:
    return first_card(columns[0]) | first_card(columns[1]) | first_card(columns[2]) | first_card(columns[3])


@jitable
def last_cards(columns: Columns) -> Cards:
    return last_card(columns[0]) | last_card(columns[1]) | last_card(columns[2]) | last_card(columns[3])


@jitable
def any_wraps(columns: Columns) -> bool:
    return wraps(columns[0]) | wraps(columns[1]) | wraps(columns[2]) | wraps(columns[3])
