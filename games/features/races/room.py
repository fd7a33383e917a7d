"""A Room is a race together with its seats. All changes to them are made while the race's row is locked."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.play import saving
from games.core.store.models import Game, Status
from games.core.store.modes import ModeName
from games.core.store.standing import state_of
from games.features.races.models import PRESENCE, Race, RaceStatus, Seat
from games.features.races.serializers import MS, Snapshot, snapshot
from games.rules.rule_sets import CLASSIC
from games.web.broadcast import push
from games.web.errors import NotFound

TIME_AFTER_FIRST_WIN = timedelta(minutes=2)


class Room:
    def __init__(self, race: Race) -> None:
        self.race = race
        self.seats = list(race.seats.select_related("player").order_by("pk"))
        self.now = timezone.now()
        self.changed = False

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_person]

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

    def record_change(self, game: Game, best: int, reserve: int) -> None:
        """Update a seat after its game changed. `best` is the most cards home at any point during the change."""
        if not (seat := next((seat for seat in self.seats if seat.game_id == game.id), None)):
            return  # its player is being deleted
        if seat.player and seat.player.bot and seat.presence_is_ending(self.now):
            seat.online_until = self.now + PRESENCE
            self.save(seat)
        if (seat.home, seat.reserve, seat.state) == (
            game.home,
            reserve,
            state_of(game),
        ) and best <= seat.best:
            return
        ms = (self.now - game.started_at) // MS
        seat.record_progress(ms, best, reserve, self.race.revision + 1)
        seat.home, seat.line = game.home, "" if game.playing else game.line
        seat.follow(game)
        self.save(seat)
        if game.status == Status.WON:
            self._shorten_deadline(self.now)
        self.catch_up()

    def catch_up(self) -> None:
        """Deal, advance the recordings and finish the race, if each is due. After a restart, this can run late."""
        race = self.race
        if (
            not (race.starts_at and race.ends_at)
            or race.status == RaceStatus.FINISHED
            or self.now < race.starts_at
        ):
            return
        if race.status == RaceStatus.COUNTDOWN:
            self._deal(race.starts_at)
        everyone_done = all(seat.status != Status.PLAYING for seat in self.people)
        # Resigning while ahead must not beat a recording, so in that case play the recordings to the deadline now.
        play_to_deadline = everyone_done and any(seat.status != Status.WON for seat in self.people)
        race.due_at = self._play_recordings(
            race.starts_at, until=race.ends_at if play_to_deadline else self.now
        )
        if everyone_done or self.now >= race.ends_at:
            self._finish()

    def _deal(self, starts_at: datetime) -> None:
        race = self.race
        race.status, self.changed = RaceStatus.RUNNING, True
        seed, deck = race.deal()
        fields = {"mode": ModeName.RACE, "race": race.id, "winnable": race.winnable, "competing": True}
        fields["difficulty"] = race.difficulty
        # A fixed order avoids deadlocks.
        for seat in sorted(self.people, key=lambda seat: seat.player_id or 0):
            if seat.player_id:
                times = {"started_at": starts_at, "played_at": starts_at}
                seat.game = saving.create(seat.player_id, seed, race.draw, deck, CLASSIC, **fields, **times)
                seat.follow(seat.game)
            else:
                seat.status = Status.RESIGNED
            self.save(seat)
        for recorded_id in filter(None, (seat.recorded_id for seat in self.seats)):
            push.recheck("rivals", recorded_id)

    def _play_recordings(self, starts_at: datetime, until: datetime) -> datetime | None:
        """Apply the recordings' steps up to `until`. Return the time of the next step, or else the deadline."""
        moved: set[Seat] = set()
        due_at = self.race.ends_at
        while waiting := [seat for seat in self.seats if seat.script]:
            seat = min(waiting, key=lambda seat: seat.script[0][0])
            ms, home, reserve = seat.script[0]
            at = starts_at + ms * MS
            due_at = min(at, self.race.ends_at or at)
            if at > until or at > due_at:
                break
            seat.script = seat.script[1:]
            seat.record_progress(ms, home, reserve, self.race.revision + 1)
            if not seat.script:
                seat.status = Status.WON if home == 52 else Status.RESIGNED
            if home == 52:
                self._shorten_deadline(at)
            moved.add(seat)
            due_at = self.race.ends_at
        for seat in moved:
            self.save(seat)
        return due_at

    def _shorten_deadline(self, won_at: datetime) -> None:
        self.race.ends_at = min(won_at + TIME_AFTER_FIRST_WIN, self.race.ends_at or won_at)

    def _finish(self) -> None:
        race = self.race
        race.status, race.due_at, self.changed = RaceStatus.FINISHED, None, True
        race.ends_at = min(self.now, race.ends_at or self.now)
        games = Game.objects.select_for_update(no_key=True).in_bulk(
            [seat.game_id for seat in self.seats if seat.game_id]
        )
        for seat in self.seats:
            if game := games.get(seat.game_id):
                saving.save(game, status=Status.ENDED if game.playing else game.status, competing=False)
                seat.line = game.line
            seat.status, seat.script = Status.ENDED if seat.status == Status.PLAYING else seat.status, []
            self.save(seat)


def _find(race_id: str, lock: bool) -> Race:
    races = Race.objects.select_for_update(no_key=True) if lock else Race.objects
    if race := races.filter(pk=race_id).first():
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
            room.race.save()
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
        read_room(race_id)
    return timed.values_list("due_at", flat=True).first()
