"""A puzzle's idea: why a move is wrong, and the theme that this belongs to. It uses only what shows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.fair.dead_ends import is_dead_end
from games.fair.faults import Fault, Flaw, immediate_faults
from games.fair.options import Option, options_of
from games.fair.themes import THEME_OF, Theme, is_other_twin_column
from games.features.puzzles.solution import Outcome
from games.rules.table import Table

# What a move can do wrong, the most telling first.
_CAUSES = (
    Flaw.BURIES,
    Flaw.COVERS_BASE,
    Flaw.TAKES_PLACE,
    Flaw.HOME_TOO_SOON,
    Flaw.USES_LAST_GAP,
    Flaw.WRONG_CARD,
    Flaw.OUT_OF_REACH,
    Flaw.COVERS_LAST_PLACE,
    Flaw.PACKS_TOO_SOON,
    Flaw.MISSES_REGROUPING,
    Flaw.LOSES_HOLDER,
)
# These explain themselves. Any other cause needs a dead end to show that it matters.
_PLAIN_HARM = (Flaw.BURIES, Flaw.COVERS_BASE, Flaw.HOME_TOO_SOON, Flaw.COVERS_LAST_PLACE)


class Refutation(NamedTuple):
    cause: Fault | None  # what the move does wrong
    dead_end: Fault | None  # what can never be done after it

    @property
    def is_convincing(self) -> bool:
        return bool(self.dead_end or (self.cause and self.cause.flaw in _PLAIN_HARM))


def refutation_of(table: Table, wrong: Option, right: Sequence[Outcome]) -> Refutation:
    """`right` is best first."""
    found = [*immediate_faults(table, wrong, right[0].option), *_needed_in_play(table, wrong, right[0])]
    faults = {fault.flaw: fault for fault in found if not _misleads(table, fault, wrong, right)}
    cause = next((faults[flaw] for flaw in _CAUSES if flaw in faults), None)
    return Refutation(cause, _dead_end(table, wrong.after(table)))


def _steps(table: Table, outcome: Outcome) -> Iterator[tuple[Table, Option]]:
    for option in (outcome.option, *outcome.sequel):
        yield table, option
        table = option.after(table)


def _needed_in_play(table: Table, wrong: Option, best: Outcome) -> list[Fault]:
    """The wrong move sends home a card on which the best line puts another."""
    card = wrong.card(table)
    packed = [option.card(now) for now, option in _steps(table, best) if option.onto(now) == card]
    return [Fault(Flaw.TAKES_PLACE, card, other) for other in packed[:1] if wrong.goes_home]


def _misleads(table: Table, fault: Fault, wrong: Option, right: Sequence[Outcome]) -> bool:
    """A fact about the stock is the reason only if a right line uses the card that it names."""
    if fault.flaw not in (Flaw.OUT_OF_REACH, Flaw.MISSES_REGROUPING):
        return False
    first_cards = {each.option.card(table) for each in right}
    if wrong.card(table) in first_cards:
        return True
    if fault.other in first_cards:
        return False
    if fault.other in {option.card(table) for option in options_of(table)}:
        return True  # it would point at a wrong answer
    later = {option.card(now) for each in right for now, option in _steps(table, each)}
    return bool(right[0].sequel) and fault.other not in later


def _dead_end(table: Table, after: Table) -> Fault | None:
    if not is_dead_end(table, after):
        return None
    if not options_of(after):
        return Fault(Flaw.LEAVES_NO_MOVE)
    return Fault(Flaw.BLOCKS_RESERVE, table.reserve[-1]) if table.reserve else Fault(Flaw.ENDS_GAPS)


def theme_of(table: Table, wrong: Option, right: Sequence[Outcome]) -> Theme | None:
    """None if there are no words for what is wrong."""
    cause, dead_end = refutation_of(table, wrong, right)
    if not (cause or dead_end):
        return None
    if () in table.columns:
        return Theme.GAP
    if is_other_twin_column(table, wrong, right[0].option):
        return Theme.TWINS
    if cause:
        return THEME_OF[cause.flaw]
    return Theme.RESERVE if table.reserve else Theme.GAP
