"""A table packed into one small record, which compiled code can copy and change quickly."""

import numpy as np

from games.rules.cards import ALL_CARDS, SUITS, Card, height, packs_on
from games.rules.table import Table

# A card's number is 4 × its height above the base rank + its suit. These two numbers are not cards.
NOTHING = 52
FACE_DOWN = 53

POSITION = np.dtype(
    [
        ("draw", np.int8),
        ("home", np.int8, 4),  # cards home in each suit
        ("first", np.int8, 4),  # each column's deepest card
        ("last", np.int8, 4),  # and its top card
        ("under", np.int8, 54),  # the card that each column card lies on
        ("reserve", np.int8, 13),
        ("reserve_size", np.int8),
        ("talon", np.int8, 34),  # waste, then stock, as in Table
        ("talon_size", np.int8),
        ("turned", np.int8),
        ("unseen", np.int8),  # the cards at the end of the talon that have never been turned
    ]
)
Position = np.void
Positions = np.typing.NDArray[np.void]


def number_of(card: Card, base: str) -> int:
    return 4 * height(card, base) + SUITS.index(card[1])


def _packing() -> np.typing.NDArray[np.bool_]:
    """Ranks wrap, so one lookup table serves every base rank. It is False for FACE_DOWN and NOTHING."""
    packs = np.zeros((FACE_DOWN + 1, FACE_DOWN + 1), np.bool_)
    for card in ALL_CARDS:
        for target in ALL_CARDS:
            packs[number_of(card, "A"), number_of(target, "A")] = packs_on(card, target)
    return packs


PACKS_ON = _packing()


def pack(table: Table) -> Positions:
    """The table as an array of one position, for a player who has not looked through the stock yet."""
    packed = np.zeros(1, POSITION)
    position = packed[0]
    position["draw"], position["home"] = table.draw, table.foundations
    position["first"] = position["last"] = position["under"] = NOTHING
    for index, column in enumerate(table.columns):
        for card in column:
            number = number_of(card, table.base)
            position["under"][number] = position["last"][index]
            position["last"][index] = number
        if column:
            position["first"][index] = number_of(column[0], table.base)
    for name, pile in (("reserve", table.reserve), ("talon", table.talon)):
        position[name][: len(pile)] = [number_of(card, table.base) for card in pile]
        position[f"{name}_size"] = len(pile)
    position["turned"], position["unseen"] = table.turned, len(table.stock)
    return packed
