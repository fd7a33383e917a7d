"""A race for the club, and the invitation to it that the club's pages show."""

from datetime import timedelta
from typing import TypedDict

from django.db.models import Q
from django.utils import timezone

from games.core.play.starting import DEFAULT_DRAW
from games.core.players.identity import Caller
from games.features.clubs.models import Club
from games.features.clubs.services import locked, membership
from games.features.clubs.tables import Person
from games.features.races import creating, lobby
from games.features.races.models import RaceStatus, Seat
from games.features.races.solitaire import Solitaire

INVITATION_LASTS = timedelta(minutes=15)


class ClubRaceJson(TypedDict):
    """`host` is the name of the first member who has a seat, and `members` has the ids of all who have one."""

    id: str
    begun: bool
    members: list[str]
    host: str
    seated: int
    seats: int


def start(caller: Caller, club_id: str) -> str:
    """Return the race's id. If two members ask at once, both get the same race."""
    if not _has_waiting_race(club := membership(caller.player_id, club_id).club):
        race = creating.create(caller, DEFAULT_DRAW, creating.DEFAULT_TIME_LIMIT, None, circle=club_id)
        with locked(caller.player_id, club_id) as own:
            if _has_waiting_race(club := own.club):
                race.delete()
            else:
                club.race = race
                club.save()
    return lobby.join(str(club.race_id), caller.ensure_player()).race.id


def invitation_of(club: Club, people: list[Person]) -> ClubRaceJson | None:
    """The club's race, while it takes players or is being played."""
    seats, by_player = _seats(club), {person.player_id: person for person in people}
    members = [by_player[player] for player, _status in seats if player in by_player]
    if not members:
        return None
    return ClubRaceJson(
        id=str(club.race_id),
        begun=seats[0][1] != RaceStatus.WAITING,
        members=[member.id for member in members],
        host=members[0].name,
        seated=len(seats),
        seats=Solitaire.most_seats,
    )


def _has_waiting_race(club: Club) -> bool:
    return any(status == RaceStatus.WAITING for _player, status in _seats(club))


def _seats(club: Club) -> list[tuple[int, str]]:
    """Each seat's player and the race's status, or nothing once the race is over or its invitation has lapsed."""
    if not club.race_id:
        return []
    waiting = Q(race__status=RaceStatus.WAITING, race__created_at__gt=timezone.now() - INVITATION_LASTS)
    begun = Q(race__status__in=(RaceStatus.COUNTDOWN, RaceStatus.RUNNING))
    seats = Seat.objects.filter(waiting | begun, race=club.race_id, player__isnull=False)
    return list(seats.order_by("pk").values_list("player", "race__status"))
