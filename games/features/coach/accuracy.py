"""A player's accuracy over time and their kinds of mistake, from their analysed games."""

from collections import defaultdict
from operator import itemgetter
from typing import NamedTuple, TypedDict

from django.utils.translation import gettext_lazy as _

from games.fair.themes import THEME_OF, Theme
from games.features.coach.models import Analysis
from games.web.errors import Message

GAMES_SHOWN = 50


class KindWords(NamedTuple):
    name: Message
    tip: Message


KINDS = {
    Theme.BURYING: KindWords(
        _("Covering a card that is soon needed"),
        _("Do not build just because a card fits. See first which cards will soon go home."),
    ),
    Theme.STOCK: KindWords(
        _("Putting a stock card out of reach"),
        _(
            "Before you take a card from the waste, or turn past one, check in the stock view what will come up."
        ),
    ),
    Theme.TWINS: KindWords(
        _("Giving a place to the wrong card"),
        _("More than one card fits each place. Before you play one, think about where the others are."),
    ),
    Theme.HOLDING: KindWords(
        _("Sending a card home too soon"),
        _(
            "A card that has gone home cannot hold another. Keep it while a reserve card or a column may need it."
        ),
    ),
    Theme.GAP: KindWords(_("Wasting a gap"), _("With the reserve gone, keep a column that you can empty.")),
    Theme.RESERVE: KindWords(
        _("Neglecting the reserve"),
        _("Work out how to move the reserve's top card or empty a column, and play that way first."),
    ),
}


class GameAccuracy(TypedDict):
    game: str
    played_at: str
    draw: int
    accuracy: float
    won: bool


class MistakeKind(TypedDict):
    """`kind` is the theme of the puzzles that train it. `lost` is the chance that these mistakes cost, added up."""

    kind: Theme
    count: int
    lost: float
    name: str
    tip: str


class AccuracyJson(TypedDict):
    """From the last 50 analysed classic games that were played to their end without the coach, oldest first."""

    games: list[GameAccuracy]
    commonest_mistake: MistakeKind | None
    costliest_mistake: MistakeKind | None


def accuracy_of(player_id: int) -> AccuracyJson:
    # A game that is played on after its review becomes assisted, and its stored accuracy is then of an earlier line.
    counted = Analysis.objects.filter(player_id=player_id, accuracy__isnull=False, game__assisted=False)
    latest = counted.order_by("-played_at")
    fields = ("game_id", "played_at", "game__draw", "accuracy", "won", "flaws", "losses")
    games, costs = [], defaultdict[Theme, list[float]](list)
    for game, played_at, draw, accuracy, won, flaws, losses in latest.values_list(*fields)[:GAMES_SHOWN]:
        games.append(
            GameAccuracy(game=game, played_at=played_at.isoformat(), draw=draw, accuracy=accuracy, won=won)
        )
        for flaw, loss in zip(flaws, losses, strict=False):
            if flaw in THEME_OF:
                costs[THEME_OF[flaw]].append(loss)
    kinds = [_kind_json(theme, losses) for theme, losses in costs.items()]
    return AccuracyJson(
        games=games[::-1],
        commonest_mistake=max(kinds, key=itemgetter("count"), default=None),
        costliest_mistake=max(kinds, key=itemgetter("lost"), default=None),
    )


def _kind_json(theme: Theme, losses: list[float]) -> MistakeKind:
    name, tip = KINDS[theme]
    return MistakeKind(
        kind=theme, count=len(losses), lost=round(sum(losses), 3), name=str(name), tip=str(tip)
    )
