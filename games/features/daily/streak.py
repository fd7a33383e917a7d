"""Streaks of daily wins. They are computed from the games, so a merge cannot lose a day or count it twice."""

from datetime import date, datetime
from typing import TypedDict

from django.db.models import Min

from games.core.store.models import Game, Status
from games.features.daily.calendar import closes_at


class Streak(TypedDict):
    current: int
    best: int


def counts(day: date, began: datetime) -> bool:
    """Whether winning a game that began then extends the streak."""
    return began < closes_at(day)


def streak_of(player_id: int, today: date) -> Streak:
    wins = Game.objects.filter(player_id=player_id, daily__isnull=False, status=Status.WON)
    first_wins = wins.values_list("daily").annotate(began=Min("started_at"))
    days = {day.toordinal() for day, began in first_wins if day and counts(day, began)}
    runs: list[list[int]] = []
    for day in sorted(days):
        if runs and runs[-1][-1] == day - 1:
            runs[-1].append(day)
        else:
            runs.append([day])
    # A streak is current until the end of the day after its last win. It may also begin tomorrow, if the player is in a
    # later time zone than `today` assumes.
    alive = [run for run in runs if run[0] - 1 <= today.toordinal() <= run[-1] + 1]
    return Streak(current=len(alive[-1]) if alive else 0, best=max(map(len, runs), default=0))
