"""The example moves on the help pages. A test checks each one's `allowed` against the rules engine."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from games.rules.cards import Pile, pile_of, rank_above
from games.rules.deal import deal
from games.rules.moves import TURN, play
from games.web.errors import Message

# Every example uses this deal's base rank, which is 7.
EXAMPLE_TABLE = play(deal("hello", 3), TURN)
ORDER = tuple(rank_above(EXAMPLE_TABLE.base, step) + "H" for step in range(13))

PLACE_NAMES = {
    "waste": _("Waste"),
    "reserve": _("Reserve"),
    "column": _("Column"),
    "foundation": _("Foundation"),
    "gap": _("Gap"),
    "run": _("Part of a column"),
    "stock": _("Stock"),
}


class Spot(NamedTuple):
    place: str
    cards: Pile

    @property
    def name(self) -> Message:
        return PLACE_NAMES[self.place]


class Example(NamedTuple):
    allowed: bool
    spots: tuple[Spot, ...]  # where the cards come from, and where they go
    caption: Message
    passes: int  # that have been played


def example(allowed: bool, move: str, caption: Message, passes: int = 0) -> Example:
    """Read a move such as `waste:8H > foundation:7H`."""
    spots = (part.split(":") for part in move.split(" > "))
    return Example(allowed, tuple(Spot(place, pile_of(cards)) for place, cards in spots), caption, passes)


EXAMPLES = {
    "foundations": (
        example(True, "waste:7S > foundation:", _("With base 7, each foundation starts with its 7.")),
        example(
            False,
            "waste:AC > foundation:",
            _("With base 7, an Ace cannot start a foundation. It follows its King."),
        ),
        example(True, "reserve:8H > foundation:7H", _("The 8 of hearts follows the 7 of hearts.")),
        example(True, "column:AD > foundation:KD", _("The Ace of diamonds follows the King of diamonds.")),
    ),
    "columns": (
        example(True, "waste:JS > column:QH", _("A black Jack goes on a red Queen.")),
        example(False, "waste:JD > column:QH", _("A red Jack does not: colours alternate.")),
        example(True, "reserve:KC > column:AH", _("A black King goes on a red Ace.")),
        example(True, "waste:6D > column:7C", _("A red 6 goes on a black 7, even when 7 is the base rank.")),
    ),
    "whole": (
        example(True, "column:JCTD9S > column:QD", _("The first card, a black Jack, fits the red Queen.")),
        example(
            False, "column:JCTD9S > column:TH", _("The black 9 would fit the red 10, but not on its own.")
        ),
    ),
    "gaps": (
        example(True, "waste:QS > gap:", _("With the reserve gone, the waste's top card may fill a gap.")),
        example(False, "column:5D4C > gap:", _("A column may not move into a gap.")),
    ),
    "dead": (
        example(
            True, "waste:6H > column:8H7S", _("Allowed, but fatal with base 7: the 6 of hearts buries the 8.")
        ),
    ),
}
