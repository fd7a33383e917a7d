"""The themes, and why an answer is right or wrong, in a player's words."""

from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.fair.dead_ends import is_progress
from games.fair.faults import Fault, fault_of
from games.fair.options import Option
from games.fair.purposes import Aim, purpose_of
from games.fair.themes import Theme
from games.features.coach.sentences import card_name, fault_text, purpose_text
from games.features.puzzles.ideas import refutation_of
from games.features.puzzles.solution import Outcome, Solution
from games.rules.table import Table
from games.web.errors import Message


class ThemeWords(NamedTuple):
    name: Message
    about: Message


THEMES = {
    Theme.RESERVE: ThemeWords(
        _("Digging out the reserve"), _("Find the order of moves that frees its top card.")
    ),
    Theme.STOCK: ThemeWords(
        _("Regrouping the stock"), _("Each card that you take changes which ones come up.")
    ),
    Theme.TWINS: ThemeWords(
        _("Choosing between twins"), _("Two cards of one rank and colour: only one will do.")
    ),
    Theme.BURYING: ThemeWords(
        _("Not burying a suit"), _("A card fits, but it would cover one that you need.")
    ),
    Theme.HOLDING: ThemeWords(_("Holding a card back"), _("A card that has gone home cannot hold another.")),
    Theme.GAP: ThemeWords(_("Using a gap"), _("With the reserve gone, keep a column that you can empty.")),
}


def why_right(table: Table, outcome: Outcome) -> str:
    purpose, now = purpose_of(table, outcome.option), outcome.option.after(table)
    text = purpose_text(purpose)
    if is_progress(table, now):
        return text
    for count, option in enumerate(outcome.sequel, 1):
        if is_progress(table, now := option.after(now)):
            progress = _progress_text(table, count)
            return progress if purpose.aim == Aim.BUILDS else f"{text} {progress}"  # any card builds
    return text


def _progress_text(table: Table, moves: int) -> str:
    if not table.reserve:
        text = ngettext(
            "The next move empties a column.", "In %(count)s more moves, a column is empty.", moves
        )
        return text % {"count": moves}
    text = ngettext(
        "The next move gets the %(card)s off the reserve.",
        "In %(count)s more moves, the %(card)s is off the reserve.",
        moves,
    )
    return text % {"count": moves, "card": card_name(table.reserve[-1])}


def why_wrong(table: Table, wrong: Option, solution: Solution) -> str:
    if solution.reviewed and solution.reviewed.option == wrong:
        return fault_text(solution.reviewed.fault)
    return " ".join(map(fault_text, _faults(table, wrong, tuple(solution.right))))


@lru_cache(maxsize=4096)
def _faults(table: Table, wrong: Option, right: tuple[Outcome, ...]) -> tuple[Fault, ...]:
    return tuple(filter(None, refutation_of(table, wrong, right))) or (
        fault_of(table, wrong, right[0].option),
    )
