"""A trophy for each month, by how many of its daily deals are won. Any win counts, even a late or an assisted one.

Trophies are computed from the games, so a merge adds both players' days together and counts none twice.
"""

from calendar import monthrange
from collections import Counter
from datetime import date
from typing import Literal, TypedDict

from django.db.models import QuerySet

from games.core.store.models import Game, Status
from games.features.daily.calendar import month_of

Metal = Literal["bronze", "silver", "gold"]


class TrophyGoal(TypedDict):
    metal: Metal
    days: int


class TrophyJson(TypedDict):
    """`won` counts the month's days whose deal is won, and `metal` is the best trophy that they have earned."""

    month: str
    won: int
    metal: Metal | None
    goals: list[TrophyGoal]


def goals_of(month: date) -> dict[int, Metal]:
    return {5: "bronze", 15: "silver", _days_in(month): "gold"}


def trophy_json(month: date, won: int) -> TrophyJson:
    goals = goals_of(month)
    return TrophyJson(
        month=month.isoformat()[:7],
        won=won,
        metal=goals.get(max((days for days in goals if days <= won), default=0)),
        goals=[TrophyGoal(metal=metal, days=days) for days, metal in goals.items()],
    )


def trophies_of(player_id: int, today: date) -> list[TrophyJson]:
    """Today's month, and each month that has a win. The latest is first."""
    days = _wins(player_id).values_list("daily", flat=True).distinct()
    won = Counter(month_of(day) for day in days if day)
    months = sorted({month_of(today), *won}, reverse=True)
    return [trophy_json(month, won[month]) for month in months]


def trophy_earned_by(game: Game) -> TrophyJson | None:
    """The month as it stood after this game, if this was the win that reached a trophy."""
    if not (day := game.daily):
        return None
    month = _wins(game.player_id).filter(daily__range=(month_of(day), day.replace(day=_days_in(day))))
    first_wins: dict[date | None, str] = {}
    for won_day, game_id in month.order_by("played_at", "pk").values_list("daily", "pk"):
        first_wins.setdefault(won_day, game_id)
    if first_wins.get(day) != game.id:
        return None
    won = list(first_wins).index(day) + 1
    return trophy_json(day, won) if won in goals_of(day) else None


def _days_in(month: date) -> int:
    return monthrange(month.year, month.month)[1]


def _wins(player_id: int) -> QuerySet[Game]:
    return Game.objects.filter(player_id=player_id, daily__isnull=False, status=Status.WON)
