"""How much the site is played, counted from the stored games. Nothing is recorded for this, and bots are left out."""

from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from django.db.models import Count, Q
from django.utils import timezone

from games.core.store.models import Game, Status


class Usage(NamedTuple):
    """Of the games that were dealt on one UTC date, and have had a card move."""

    players: int
    returning_players: int  # they first came on an earlier date
    games: int
    wins: int


def recent_usage(days: int) -> dict[date, Usage]:
    """Today first."""
    dates = (timezone.now().date() - timedelta(days=ago) for ago in range(days))
    return {day: _usage_on(day) for day in dates}


def _usage_on(day: date) -> Usage:
    start = datetime.combine(day, time(), UTC)
    games = Game.objects.filter(started_at__gte=start, started_at__lt=start + timedelta(days=1))
    return Usage(
        **games.filter(card_moves__gt=0, player__bot=False).aggregate(
            players=Count("player", distinct=True),
            returning_players=Count("player", distinct=True, filter=Q(player__created_at__lt=start)),
            games=Count("pk"),
            wins=Count("pk", filter=Q(status=Status.WON)),
        )
    )
