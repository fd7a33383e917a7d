"""Facts about a table that need no search: stuck games, dead columns and safe cards."""

from games.rules.cards import SUITS, Card, Pile, height, is_red, packs_on
from games.rules.moves import CARD_MOVES, why_illegal
from games.rules.stock import waste_sizes
from games.rules.table import Table


def is_stuck(table: Table) -> bool:
    """Not won, and no card can move, now or after any number of turns of the stock."""
    if table.won:
        return False
    if any(_has_place(table, table.talon[size - 1]) for size in waste_sizes(table) if size):
        return False
    return all(why_illegal(table, move) for move in CARD_MOVES)


def _has_place(table: Table, waste_top: Card) -> bool:
    return waste_top == table.next_home(waste_top[1]) or any(
        not column or packs_on(waste_top, column[-1]) for column in table.columns
    )


def is_dead(column: Pile, base: str) -> bool:
    """Whether a card covers one of its own suit that must go home first. Such a column can never be cleared."""
    return any(
        upper[1] == lower[1] and height(upper, base) > height(lower, base)
        for depth, lower in enumerate(column)
        for upper in column[depth + 1 :]
    )


def is_safe(table: Table, card: Card) -> bool:
    """Whether both cards that could be packed on this one are home.

    At draw 2 and 3, do not rely on this for a waste card: taking it changes how the stock is grouped.
    """
    needed = height(card, table.base)
    return needed > 0 and all(
        count >= needed
        for suit, count in zip(SUITS, table.foundations, strict=True)
        if is_red(card[0] + suit) != is_red(card)
    )
