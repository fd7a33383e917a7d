"""A puzzle's idea: why a move is wrong, and the theme that this belongs to. It uses only what shows."""

from enum import StrEnum, auto
from typing import NamedTuple

from games.fair.dead_ends import is_dead_end
from games.fair.faults import Fault, Flaw, immediate_faults
from games.fair.options import Option, options_of
from games.rules.table import Table


class Theme(StrEnum):
    """The API and stored puzzles hold these values."""

    RESERVE = auto()
    STOCK = auto()
    TWINS = auto()
    BURYING = auto()
    HOLDING = auto()
    GAP = auto()


# What a move can do wrong, the most telling first.
_THEME_OF = {
    Flaw.BURIES: Theme.BURYING,
    Flaw.COVERS_BASE: Theme.BURYING,
    Flaw.TAKES_PLACE: Theme.HOLDING,
    Flaw.HOME_TOO_SOON: Theme.HOLDING,
    Flaw.USES_LAST_GAP: Theme.GAP,
    Flaw.WRONG_CARD: Theme.TWINS,
    Flaw.OUT_OF_REACH: Theme.STOCK,
    Flaw.COVERS_LAST_PLACE: Theme.TWINS,
    Flaw.PACKS_TOO_SOON: Theme.BURYING,
    Flaw.MISSES_REGROUPING: Theme.STOCK,
    Flaw.LOSES_HOLDER: Theme.HOLDING,
}
# These explain themselves. Any other cause needs a dead end to show that it matters.
_PLAIN_HARM = (Flaw.BURIES, Flaw.COVERS_BASE, Flaw.HOME_TOO_SOON, Flaw.COVERS_LAST_PLACE)


class Refutation(NamedTuple):
    cause: Fault | None  # what the move does wrong
    dead_end: Fault | None  # what can never be done after it

    @property
    def is_convincing(self) -> bool:
        return bool(self.dead_end or (self.cause and self.cause.flaw in _PLAIN_HARM))


def refutation_of(table: Table, wrong: Option, right: Option) -> Refutation:
    faults = {fault.flaw: fault for fault in immediate_faults(table, wrong, right)}
    cause = next((faults[flaw] for flaw in _THEME_OF if flaw in faults), None)
    return Refutation(cause, _dead_end(table, wrong.after(table)))


def _dead_end(table: Table, after: Table) -> Fault | None:
    if not is_dead_end(table, after):
        return None
    if not options_of(after):
        return Fault(Flaw.LEAVES_NO_MOVE)
    return Fault(Flaw.BLOCKS_RESERVE, table.reserve[-1]) if table.reserve else Fault(Flaw.ENDS_GAPS)


def theme_of(table: Table, wrong: Option, right: Option) -> Theme | None:
    """None if there are no words for what is wrong."""
    cause, dead_end = refutation_of(table, wrong, right)
    if not (cause or dead_end):
        return None
    if () in table.columns:
        return Theme.GAP
    if _is_other_twin_column(table, wrong, right):
        return Theme.TWINS
    if cause:
        return _THEME_OF[cause.flaw]
    return Theme.RESERVE if table.reserve else Theme.GAP


def _is_other_twin_column(table: Table, wrong: Option, right: Option) -> bool:
    """Whether both options pack the same card, which only twins can take."""
    return bool(wrong.onto(table) and right.onto(table)) and wrong.card(table) == right.card(table)
