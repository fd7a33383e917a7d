"""The winners of the months that have ended.

A title is stored, so that it outlasts a member who leaves. It is decided again whenever a score of its month changes,
so one that was given too early, by a wrong clock, does not last.
"""

from datetime import date
from typing import TypedDict

from django.db import transaction
from django.db.models import F, QuerySet

from games.features.clubs.models import Champion, Club, Member, MonthScore
from games.features.clubs.points import open_months
from games.features.clubs.tables import Person, people_of, standings_of


class ChampionJson(TypedDict):
    """`member` and `name` are null if the champion has left the club."""

    month: str
    member: str | None
    name: str | None
    points: float


def titles_of(club_id: str) -> QuerySet[Champion]:
    _decide_ended_months(club_id)
    return Champion.objects.filter(club=club_id, month__lt=min(open_months()))


def champions_of(club: Club) -> list[ChampionJson]:
    """Latest first."""
    rows = (
        titles_of(club.pk).order_by("-month", "pk").values_list("month", "member", "member__name", "points")
    )
    return [
        ChampionJson(month=f"{month:%Y-%m}", member=member, name=name, points=points)
        for month, member, name, points in rows
    ]


def before_leaving(member: Member) -> None:
    """The member's titles will stay without a name, but only those of months that have ended."""
    _decide_ended_months(member.club_id)
    first_open = min(open_months())
    if member.titles.filter(month__gte=first_open).delete()[0]:
        MonthScore.objects.filter(member__club=member.club_id, month__gte=first_open).update(decided=False)


def _decide_ended_months(club_id: str) -> None:
    waiting = MonthScore.objects.filter(
        member__club=club_id,
        decided=False,
        month__lt=min(open_months()),
        month__gte=F("member__club__first_month"),
    )
    if not waiting.exists():
        return
    with transaction.atomic():
        list(Club.objects.filter(pk=club_id).select_for_update(no_key=True).values("pk"))
        # A score that is being written stays undecided, and is counted next time.
        scores = waiting.select_for_update(skip_locked=True, no_key=True, of=["self"])
        people = people_of(club_id)
        for month in set(scores.values_list("month", flat=True)):
            counted = list(scores.filter(month=month).values_list("pk", flat=True))
            MonthScore.objects.filter(pk__in=counted).update(decided=True)
            _decide(club_id, people, month)


def _decide(club_id: str, people: list[Person], month: date) -> None:
    """A champion who has left has no standing any more, so their title's points stand in for it."""
    titles = Champion.objects.filter(club=club_id, month=month)
    titles.exclude(member=None).delete()
    leaders = [each for each in standings_of(club_id, people, month) if each["rank"] == 1 and each["points"]]
    best = max([*titles.values_list("points", flat=True), *(each["points"] for each in leaders)], default=0)
    titles.filter(points__lt=best).delete()
    Champion.objects.bulk_create(
        Champion(club_id=club_id, month=month, member_id=each["member"], points=best)
        for each in leaders
        if each["points"] == best
    )
