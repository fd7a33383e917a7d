"""The kinds of mistake, which are also the themes of the puzzles."""

from enum import StrEnum, auto

from games.fair.faults import Flaw
from games.fair.options import Option
from games.rules.table import Table


class Theme(StrEnum):
    """The API and stored puzzles hold these values."""

    RESERVE = auto()
    STOCK = auto()
    TWINS = auto()
    BURYING = auto()
    HOLDING = auto()
    GAP = auto()


_FLAWS = {
    Theme.RESERVE: (
        Flaw.BLOCKS_RESERVE,
        Flaw.DELAYS_RESERVE,
        Flaw.BEFORE_RESERVE,
        Flaw.LEAVES_NO_MOVE,
    ),
    Theme.STOCK: (
        Flaw.TURNS_PAST,
        Flaw.OUT_OF_REACH,
        Flaw.MISSES_REGROUPING,
        Flaw.NEEDED_FROM_STOCK,
        Flaw.LEAVES_BEHIND,
    ),
    Theme.TWINS: (Flaw.WRONG_CARD, Flaw.COVERS_LAST_PLACE, Flaw.PLACE_NEEDED, Flaw.WRONG_TWIN),
    Theme.BURYING: (
        Flaw.BURIES,
        Flaw.COVERS_BASE,
        Flaw.PACKS_TOO_SOON,
        Flaw.COVERS_NEARER_CARD,
        Flaw.NEEDED_HOME,
    ),
    Theme.HOLDING: (Flaw.TAKES_PLACE, Flaw.HOME_TOO_SOON, Flaw.LOSES_HOLDER, Flaw.HOLDER_NEEDED),
    Theme.GAP: (Flaw.USES_LAST_GAP, Flaw.ENDS_GAPS, Flaw.GAP_NEEDED),
}
# A flaw that is missing here states no fact about the table.
THEME_OF = {flaw: theme for theme, flaws in _FLAWS.items() for flaw in flaws}


def is_other_twin_column(table: Table, wrong: Option, right: Option) -> bool:
    """Whether both options pack the same card, which only twins can take."""
    return bool(wrong.onto(table) and right.onto(table)) and wrong.card(table) == right.card(table)
