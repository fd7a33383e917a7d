"""A Room is a race together with its seats. All changes to them are made while the race's row is locked."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.features.races.kinds import KINDS
from games.features.races.models import Race, RaceStatus, Seat
from games.features.races.quick import gathering
from games.features.races.serializers import Snapshot, snapshot
from games.web.broadcast import push
from games.web.db.rows import fetch_one, save_one
from games.web.errors import NotFound

COUNTDOWN = timedelta(seconds=4)


class Room:
    def __init__(self, race: Race) -> None:
        self.race, self.kind = race, KINDS[race.kind]
        self.seats = list(race.seats.select_related("player").order_by("pk"))
        self.now = timezone.now()
        self.changed = False

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_person]

    @property
    def has_recording(self) -> bool:
        return any(seat.kind == "recording" for seat in self.seats)

    def seats_of(self, player_id: int) -> list[Seat]:
        return [seat for seat in self.people if seat.player_id == player_id]

    def add(self, seat: Seat) -> None:
        seat.race = self.race
        self.seats.append(seat)
        self.save(seat)

    def remove(self, seat: Seat) -> None:
        self.seats.remove(seat)
        seat.delete()
        self.changed = True

    def save(self, seat: Seat) -> None:
        seat.save()
        self.changed = True

    def snapshot(self) -> Snapshot:
        return snapshot(self.race, self.seats, self.now)

    def begin_countdown(self) -> None:
        """The room must be locked and waiting."""
        self.race.status, self.changed = RaceStatus.COUNTDOWN, True
        self.race.starts_at = self.race.due_at = self.now + COUNTDOWN
        self.kind.start(self)

    def catch_up(self) -> None:
        if self.race.queue_id:
            gathering.catch_up(self)
        else:
            self.kind.catch_up(self)


def _find(race_id: str, lock: bool) -> Race:
    if race := fetch_one(Race, lock, id=race_id):
        return race
    raise NotFound(_("There is no such race."))


@contextmanager
def locked(race_id: str) -> Iterator[Room]:
    """Yield the locked, up-to-date room. Changes are saved and pushed on exit. Lock a race before its games."""
    with transaction.atomic():
        room = Room(_find(race_id, lock=True))
        room.catch_up()
        yield room
        if room.changed:
            room.race.revision += 1
            save_one(room.race)
            push.send("race", race_id, {"type": "snapshot", **room.snapshot()})


def read_room(race_id: str) -> Room:
    """Return the up-to-date room. This takes the lock only if something is due."""
    room = Room(_find(race_id, lock=False))
    if room.race.due_at and room.race.due_at <= room.now:
        with locked(race_id) as room:
            pass
    return room


def update_due_races() -> datetime | None:
    """Update every race that is due, even if nobody is watching it. Return when the next one is due."""
    timed = Race.objects.filter(due_at__isnull=False).order_by("due_at")
    for race_id in timed.filter(due_at__lte=timezone.now()).values_list("id", flat=True):
        with locked(race_id):
            pass
    return timed.values_list("due_at", flat=True).first()
