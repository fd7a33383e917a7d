"""When two decks are the same deal."""

import hashlib

from games.rules.cards import Pile
from games.rules.deal import RESERVE_SIZE


def deal_key(deck: Pile) -> str:
    """Equal for decks that differ only in the names of suits or ranks, the columns' order, or the face-down cards.

    Shifting the ranks, or swapping suits so that the colours still pair up, leaves the game the same. Any other
    renaming is as easy to undo, so it counts too. Keys are stored: a change here needs a migration.
    """
    top_and_base, columns, stock = deck[RESERVE_SIZE - 1 : 14], deck[14:18], deck[18:]
    ordered = "".join(stock + top_and_base)

    def renamed(cards: Pile) -> list[tuple[int, int]]:
        """Each rank and suit is named by the place where it first appears."""
        return [(ordered.find(card[0]), ordered.find(card[1])) for card in cards]

    shape = renamed(stock + top_and_base) + sorted(renamed(columns))
    return hashlib.sha256(repr(shape).encode()).hexdigest()[:32]
