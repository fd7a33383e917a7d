"""A player's accuracy over time and commonest kind of mistake, from the games that they have reviewed."""

from collections import Counter
from typing import NamedTuple, TypedDict

from django.utils.translation import gettext_lazy as _

from games.fair.faults import Flaw
from games.features.coach.models import Analysis
from games.web.errors import Message

GAMES_SHOWN = 50


class MistakeKind(NamedTuple):
    flaws: tuple[Flaw, ...]
    name: Message
    tip: Message


MISTAKE_KINDS = {
    "burying": MistakeKind(
        (Flaw.BURIES, Flaw.COVERS_BASE),
        _("Burying a card"),
        _(
            "Build on a base card only when nothing else will do, and never cover a lower card of the same suit."
        ),
    ),
    "regrouping": MistakeKind(
        (Flaw.TURNS_PAST, Flaw.OUT_OF_REACH, Flaw.MISSES_REGROUPING),
        _("Putting a stock card out of reach"),
        _(
            "Before you take a card from the waste, or turn past one, check in the stock view what will come up."
        ),
    ),
    "wrong_place": MistakeKind(
        (Flaw.WRONG_CARD, Flaw.COVERS_LAST_PLACE, Flaw.USES_LAST_GAP, Flaw.ENDS_GAPS),
        _("Giving a place to the wrong card"),
        _("More than one card fits each place. Before you play one, think about where the others are."),
    ),
    "home_too_soon": MistakeKind(
        (Flaw.TAKES_PLACE, Flaw.HOME_TOO_SOON, Flaw.LOSES_HOLDER),
        _("Sending a card home too soon"),
        _(
            "A card that has gone home cannot hold another. Keep it while a reserve card or a column may need it."
        ),
    ),
    "building_too_soon": MistakeKind(
        (Flaw.PACKS_TOO_SOON, Flaw.COVERS_NEARER_CARD),
        _("Covering a card that is soon needed"),
        _("Do not build just because a card fits. See first which cards will soon go home."),
    ),
    "reserve": MistakeKind(
        (Flaw.BLOCKS_RESERVE, Flaw.DELAYS_RESERVE, Flaw.BEFORE_RESERVE, Flaw.LEAVES_NO_MOVE),
        _("Neglecting the reserve"),
        _("Work out how to move the reserve's top card or empty a column, and play that way first."),
    ),
}
_KIND_OF = {flaw.value: kind for kind, each in MISTAKE_KINDS.items() for flaw in each.flaws}


class GameAccuracy(TypedDict):
    game: str
    played_at: str
    draw: int
    accuracy: float
    won: bool


class CommonestMistake(TypedDict):
    kind: str
    count: int
    name: str
    tip: str


class AccuracyJson(TypedDict):
    """From the last 50 reviewed classic games that were played to their end without the coach, oldest first."""

    games: list[GameAccuracy]
    commonest_mistake: CommonestMistake | None


def accuracy_of(player_id: int) -> AccuracyJson:
    # A game that is played on after its review becomes assisted, and its stored accuracy is then of an earlier line.
    counted = Analysis.objects.filter(player_id=player_id, accuracy__isnull=False, game__assisted=False)
    latest = counted.order_by("-played_at")
    fields = ("game_id", "played_at", "game__draw", "accuracy", "won", "flaws")
    games, kinds = [], Counter[str]()
    for game, played_at, draw, accuracy, won, flaws in latest.values_list(*fields)[:GAMES_SHOWN]:
        games.append(
            GameAccuracy(game=game, played_at=played_at.isoformat(), draw=draw, accuracy=accuracy, won=won)
        )
        kinds.update(_KIND_OF[flaw] for flaw in flaws if flaw in _KIND_OF)
    commonest = None
    for kind, count in kinds.most_common(1):
        _flaws, name, tip = MISTAKE_KINDS[kind]
        commonest = CommonestMistake(kind=kind, count=count, name=str(name), tip=str(tip))
    return AccuracyJson(games=games[::-1], commonest_mistake=commonest)
