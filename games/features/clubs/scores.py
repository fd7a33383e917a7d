"""Keeps each member's `MonthScore` rows in step with their ranked attempts."""

from collections.abc import Iterable
from datetime import date

from games.features.clubs.models import Member, MonthScore
from games.features.clubs.points import day_points, next_month
from games.features.daily.counting import IN_CLUBS
from games.features.daily.models import Attempt
from games.web.broadcast import push


def announce(club_id: str) -> None:
    push.send("club", club_id, {"type": "changed"})


def renew(player_id: int, months: Iterable[date]) -> None:
    """Call this in a transaction. The lock keeps a member from being removed before the rows are committed."""
    members = list(
        Member.objects.filter(player_id=player_id)
        .select_related("club")
        .select_for_update(no_key=True, of=["self"])
        .order_by("club_id")
    )
    if not members:
        return
    rows = [
        MonthScore(member=member, month=month, **score)
        for month in months
        for score in [_score_of(player_id, month)]
        for member in members
        if month >= member.club.summed_from
    ]
    MonthScore.objects.bulk_create(
        rows,
        update_conflicts=True,
        update_fields=["points", "played", "won", "decided"],
        unique_fields=["member", "month"],
    )
    for member in members:
        announce(member.club_id)


def _score_of(player_id: int, month: date) -> dict[str, object]:
    attempts = Attempt.objects.filter(
        IN_CLUBS, player_id=player_id, date__gte=month, date__lt=next_month(month)
    )
    rows = list(attempts.values_list("home", "assisted"))
    return {
        "points": sum(day_points(*row) for row in rows),
        "played": len(rows),
        "won": sum(home == 52 for home, _assisted in rows),
    }
