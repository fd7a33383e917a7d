"""The winners of the months that have ended. They are stored, so that a member who leaves changes no title."""

from typing import TypedDict

from django.db import transaction

from games.clubs.models import Champion, Club
from games.clubs.points import next_month, open_months
from games.clubs.tables import people_of, standings_of


class ChampionJson(TypedDict):
    """`member` and `name` are null if the champion has left the club."""

    month: str
    member: str | None
    name: str | None
    points: float


def decide_ended_months(club: Club) -> None:
    """This runs when the champions are read, and before a member leaves."""
    if club.undecided_month >= min(open_months()):
        return
    with transaction.atomic():
        row = Club.objects.filter(pk=club.pk)
        month = row.select_for_update(no_key=True).values_list("undecided_month", flat=True).first()
        people = people_of(club.pk)
        while month and month < min(open_months()):
            Champion.objects.bulk_create(
                Champion(club=club, month=month, member_id=each["member"], points=each["points"])
                for each in standings_of(club.pk, people, month)
                if each["rank"] == 1 and each["played"]
            )
            club.undecided_month = month = next_month(month)
            row.update(undecided_month=month)


def champions_of(club: Club) -> list[ChampionJson]:
    """Latest first."""
    decide_ended_months(club)
    rows = club.champions.order_by("-month", "pk").values_list("month", "member", "member__name", "points")
    return [
        ChampionJson(month=f"{month:%Y-%m}", member=member, name=name, points=points)
        for month, member, name, points in rows
    ]
