"""A club as JSON. One `Reading` serves all its viewers, who differ only in `you` and in the games they may open."""

from dataclasses import dataclass
from datetime import date
from typing import Self, TypedDict

from games.core.store.modes import Count
from games.features.clubs.champions import ChampionJson, champions_of
from games.features.clubs.club_race import ClubRaceJson, invitation_of
from games.features.clubs.models import Club
from games.features.clubs.tables import (
    ClubResultJson,
    Day,
    Person,
    StandingJson,
    day_of,
    people_of,
    standings_of,
)
from games.features.daily import calendar
from games.features.daily.calendar import month_of
from games.features.links.qr import qr_data_url
from games.web.api.addresses import is_local_only


class MemberJson(TypedDict):
    id: str
    name: str
    you: bool


class ClubJson(TypedDict):
    """`members` is oldest first, and `owner` is the id of one of them."""

    id: str
    name: str
    owner: str
    members: list[MemberJson]


class InvitationJson(TypedDict):
    """`qr` is an SVG as a data: URL. `local_only` means that `url` works only on the server's own machine."""

    token: str
    url: str
    qr: str
    local_only: bool


class NewClubJson(ClubJson, InvitationJson):
    pass


class ClubDayJson(TypedDict):
    """`absent` has the members who can still play or, on a closed date, who missed it.

    `uncounted` has those whose attempt does not count in the club. If the caller is one, `why_uncounted` says why.
    `finished` means that the caller's attempt is over.
    """

    date: str
    open: bool
    finished: bool
    results: list[ClubResultJson]
    absent: list[str]
    uncounted: list[str]
    why_uncounted: Count | None


class StandingsJson(TypedDict):
    """`final` means that the month has ended in every time zone.

    `averaged` means that it ended before release 1.2, when `points` was a member's average day and not a sum.
    """

    month: str
    final: bool
    averaged: bool
    results: list[StandingJson]


class ClubPageJson(TypedDict):
    """`standings` is for the date's month. `first_month` is the first that can have a champion."""

    club: ClubJson
    daily: ClubDayJson
    standings: StandingsJson
    first_month: str
    champions: list[ChampionJson]
    race: ClubRaceJson | None


def club_json(club: Club, people: list[Person], member_id: str) -> ClubJson:
    members: list[MemberJson] = [
        {"id": each.id, "name": each.name, "you": each.id == member_id} for each in people
    ]
    return ClubJson(id=club.pk, name=club.name, owner=str(club.owner_id), members=members)


def invitation_json(token: str, site_url: str) -> InvitationJson:
    url = f"{site_url}/clubs/join#{token}"
    return InvitationJson(token=token, url=url, qr=qr_data_url(url), local_only=is_local_only(url))


def day_json(day: date, table: Day, member_id: str) -> ClubDayJson:
    """This follows `daily.services.may_see_play`, without a query for each viewer."""
    is_open, finished = calendar.is_open(day), member_id in table.finished
    may_watch = finished or not is_open
    results: list[ClubResultJson] = [
        {**row, "you": True} if row["member"] == member_id else row if may_watch else {**row, "game": None}
        for row in table.results
    ]
    return ClubDayJson(
        date=day.isoformat(),
        open=is_open,
        finished=finished,
        results=results,
        absent=table.absent,
        uncounted=list(table.uncounted),
        why_uncounted=table.uncounted.get(member_id),
    )


def standings_json(club: Club, month: date, rows: list[StandingJson], member_id: str) -> StandingsJson:
    results: list[StandingJson] = [
        {**row, "you": True} if row["member"] == member_id else row for row in rows
    ]
    final = month < month_of(calendar.oldest_open_date())
    return StandingsJson(
        month=f"{month:%Y-%m}", final=final, averaged=month < club.summed_from, results=results
    )


@dataclass
class Reading:
    club: Club
    day: date
    people: list[Person]
    table: Day
    standings: list[StandingJson]
    champions: list[ChampionJson]
    race: ClubRaceJson | None

    @classmethod
    def of(cls, club: Club, day: date) -> Self:
        people = people_of(club.pk)
        return cls(
            club=club,
            day=day,
            people=people,
            table=day_of(club.pk, people, day),
            standings=standings_of(club.pk, people, month_of(day)),
            champions=champions_of(club),
            race=invitation_of(club, people),
        )

    def json(self, member_id: str) -> ClubPageJson:
        return ClubPageJson(
            club=club_json(self.club, self.people, member_id),
            daily=day_json(self.day, self.table, member_id),
            standings=standings_json(self.club, month_of(self.day), self.standings, member_id),
            first_month=f"{self.club.first_month:%Y-%m}",
            champions=self.champions,
            race=self.race,
        )
