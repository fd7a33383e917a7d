"""A player's strength now, a month ago and in between, from the stored sums of their games."""

from datetime import datetime
from typing import NamedTuple, TypedDict

from django.db.models import QuerySet
from django.utils import timezone

from games.fair.strength.estimate import COACH_WIN_RATE, FEWEST_GAMES, GAMES_USED, Sums, estimate
from games.features.coach.models import RatedGame
from games.features.coach.rated_games import GAMES_KEPT, MONTH, rated_games, waiting_games


class StrengthJson(TypedDict):
    """The share of random draw-3 deals that this player would win, with a 90% interval.

    It is estimated from the choices in `games` games, and was checked on simulated players only.
    """

    win_rate: float
    low: float
    high: float
    games: int


class PastStrengthJson(StrengthJson):
    at: str


class ProgressJson(TypedDict):
    """`trend` has the strength after each recent game, oldest first. `month_ago` is null if no game counts since.

    Strength needs `games_needed` more games. `waiting` games are finished, but not yet rated. `coach` is its win rate.
    """

    strength: StrengthJson | None
    month_ago: StrengthJson | None
    trend: list[PastStrengthJson]
    games_needed: int
    waiting: int
    coach: float


class Counted(NamedTuple):
    at: datetime
    deck: str
    sums: Sums


def strength_of(player_id: int) -> StrengthJson | None:
    return _strength(_read(rated_games(player_id)))


def progress_of(player_id: int) -> ProgressJson:
    games, then = _read(rated_games(player_id)), timezone.now() - MONTH
    played_since = games and games[-1].at > then
    earlier = _read(rated_games(player_id).filter(played_at__lte=then)) if played_since else []
    # If older games were left unread, the first points would lack them, and differ from what was shown at the time.
    first = GAMES_USED if len(games) == GAMES_KEPT else FEWEST_GAMES
    return ProgressJson(
        strength=_strength(games),
        month_ago=_strength(earlier),
        trend=[
            PastStrengthJson(**strength, at=games[count - 1].at.isoformat())
            for count in range(first, len(games) + 1)
            if (strength := _strength(games[:count]))
        ],
        games_needed=0 if _strength(games) else max(1, FEWEST_GAMES - len(_first_tries(games))),
        waiting=len(waiting_games(player_id)),
        coach=COACH_WIN_RATE,
    )


def _read(rows: QuerySet[RatedGame]) -> list[Counted]:
    """The latest of the rows, oldest first."""
    latest = rows.values_list("played_at", "game__deck", "sums")[:GAMES_KEPT]
    return [Counted(at, deck, Sums(**sums)) for at, deck, sums in latest if sums][::-1]


def _first_tries(games: list[Counted]) -> list[Sums]:
    """A player who tries a deal again has seen cards that the coach has not."""
    first: dict[str, Sums] = {}
    for game in games:
        first.setdefault(game.deck, game.sums)
    return list(first.values())


def _strength(games: list[Counted]) -> StrengthJson | None:
    used = _first_tries(games)[-GAMES_USED:]
    if not (found := estimate(used)):
        return None
    win_rate, low, high = (round(share, 3) for share in found)
    return StrengthJson(win_rate=win_rate, low=low, high=high, games=len(used))
