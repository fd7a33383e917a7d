"""A player's matches. They are read from the seats, which follow a merge and are never pruned."""

from collections.abc import Iterator
from typing import Any, TypedDict

from django.db.models import Count, Q, QuerySet

from games.core.play import export
from games.core.store.models import Status
from games.features.races.demon import log
from games.features.races.models import RaceKind, RaceStatus, Seat
from games.features.races.room import locked


class DemonRecord(TypedDict):
    """Finished matches of Racing Demon, but no practice round. A shared first place is a win."""

    played: int
    won: int


def _seats(player_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(player_id=player_id, race__kind=RaceKind.DEMON)


def record_of(player_id: int) -> DemonRecord:
    """A match counts once, even if a merge has given the player two of its seats."""
    finished = _seats(player_id).filter(race__status=RaceStatus.FINISHED, race__practice=False)
    counts = finished.aggregate(
        played=Count("race", distinct=True), won=Count("race", distinct=True, filter=Q(status=Status.WON))
    )
    return DemonRecord(played=counts["played"], won=counts["won"])


def is_new(player_id: int) -> bool:
    """Whether the player has never been dealt a round, even for practice."""
    return not _seats(player_id).exclude(race__round="").exists()


def exported_moves(player_id: int) -> Iterator[dict[str, Any]]:
    """For each of the player's seats, its own moves in each round."""
    for seat in export.each(_seats(player_id).exclude(race__round="").order_by("pk")):
        with locked(seat.race_id) as room:
            index, rounds = room.seats.index(seat), log.read_match(room.race)
        own = [[entry for entry in log.entries_in(text) if entry["seat"] == index] for text in rounds]
        yield {"race": seat.race_id, "rounds": own}
