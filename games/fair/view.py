"""What a player can know of a table: everything but the order of the reserve's face-down cards."""

from games.rules.cards import Pile
from games.rules.table import Table


def face_down(table: Table) -> Pile:
    """The face-down cards in sorted order. A player can tell which they are, since every other card shows."""
    return tuple(sorted(table.reserve[:-1]))


def as_seen(table: Table) -> Table:
    """Forget the order of the face-down cards. Two tables that look the same become equal."""
    return table._replace(reserve=face_down(table) + table.reserve[-1:])


def is_fully_known(table: Table) -> bool:
    return len(face_down(table)) <= 1
