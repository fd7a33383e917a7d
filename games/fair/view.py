"""What a player can know of a table: everything but the order of the cards that have never shown."""

from games.rules.cards import Pile
from games.rules.stock import never_turned
from games.rules.table import Table


def face_down(table: Table) -> Pile:
    """The cards that have never shown, in sorted order. A player can tell which they are, since all the others have."""
    reserve = () if table.rules.open_reserve else table.reserve[:-1]
    return tuple(sorted(reserve + table.talon[len(table.talon) - never_turned(table) :]))


def with_face_down(table: Table, cards: Pile) -> Table:
    """The table with its face-down cards in this order, the reserve's first."""
    in_stock = never_turned(table)
    in_reserve = len(cards) - in_stock
    return table._replace(
        reserve=cards[:in_reserve] + table.reserve[in_reserve:],
        talon=table.talon[: len(table.talon) - in_stock] + cards[in_reserve:],
    )


def as_seen(table: Table) -> Table:
    """Forget the order of the face-down cards. Two tables that look the same become equal."""
    return with_face_down(table, face_down(table))


def is_fully_known(table: Table) -> bool:
    return len(face_down(table)) <= 1
