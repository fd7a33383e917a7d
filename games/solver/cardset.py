"""Sets of cards, stored in the low 52 bits of an integer. A function that takes one card uses a set's lowest bit.

The two cards of one height (rank above the base) and colour are *twins*, and together they are a *kind*. Each kind
packs on exactly one other kind, in a cycle of 26. Kind k has bits 2k and 2k + 1, and packs on kind k + 1.
"""

import numpy as np
from numpy.typing import NDArray

from games.solver.compiled import jitable

Cards = int
Words = NDArray[np.int64]

KINDS = 26
EVERY_CARD = (1 << 52) - 1
FIRST_TWINS = EVERY_CARD // 3
ONE_SUIT = EVERY_CARD // 15  # every fourth card is of the same suit
SUIT_STEP = 14  # from a kind to the one a rank higher in the same colour


def number(height: int, red: bool, twin: int) -> int:
    """Return a card's bit index. Its kind equals `height` modulo 13, and is odd if the card is red."""
    return 2 * (height if height % 2 == red else height + 13) + twin


def _suit_below(card: int) -> Cards:
    kind, twin = divmod(card, 2)
    return sum(1 << number(height, kind % 2 == 1, twin) for height in range(kind % 13))


BASE_CARDS = sum(1 << number(0, red, twin) for red in (False, True) for twin in (0, 1))
_SUIT_BELOW = np.array([_suit_below(card) for card in range(52)], dtype=np.int64)
_HEIGHTS = np.array([card // 2 % 13 for card in range(52)], dtype=np.int64)


@jitable
def count(bits: int) -> int:
    """Count the set bits. LLVM recognises this idiom, and compiles it to one instruction."""
    bits -= (bits >> 1) & 0x5555555555555555
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333)
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F
    return (bits * 0x0101010101010101 >> 56) & 0xFF


@jitable
def number_of(cards: Cards) -> int:
    """Return the bit index of the set's lowest card."""
    return count((cards & -cards) - 1)


@jitable
def kind_of(card: Cards) -> int:
    return number_of(card) >> 1


@jitable
def twins_of(cards: Cards) -> Cards:
    return (cards & FIRST_TWINS) << 1 | (cards >> 1) & FIRST_TWINS


@jitable
def with_twins(cards: Cards) -> Cards:
    return cards | twins_of(cards)


@jitable
def shifted(cards: Cards, kinds: int) -> Cards:
    """Move each card that many kinds up the cycle."""
    return (cards << 2 * kinds | cards >> 52 - 2 * kinds) & EVERY_CARD


@jitable
def packing_on(cards: Cards) -> Cards:
    """The cards that can be packed on any of these."""
    return shifted(with_twins(cards), KINDS - 1)


@jitable
def holders_of(cards: Cards) -> Cards:
    """The cards on which any of these can be packed."""
    return shifted(with_twins(cards), 1)


@jitable
def height_of(card: Cards) -> int:
    return int(_HEIGHTS[number_of(card)])


@jitable
def between(low: int, high: int) -> Cards:
    """Return the cards of every kind that must lie between kind `high` and kind `low` in a column."""
    distance = high - low - 1 if high > low else high - low - 1 + KINDS
    return shifted((1 << 2 * distance) - 1, low + 1)


@jitable
def suit_below(card: Cards) -> Cards:
    """The cards that go home before this one."""
    return int(_SUIT_BELOW[number_of(card)])


@jitable
def due_home(home: Cards) -> Cards:
    """Return the next card that each foundation needs."""
    return (shifted(home, SUIT_STEP) | BASE_CARDS) & ~home
