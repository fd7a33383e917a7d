"""The course of a match: dealing each round, scoring it, and the final places."""

from datetime import timedelta
from typing import TYPE_CHECKING

from games.bots.demon.computer import FIRST_LOOK_MS
from games.bots.demon.handicap import even_sizes
from games.core.store.models import Status
from games.features.races.demon import log
from games.features.races.demon.live import Computer, LiveRound
from games.features.races.demon.serializers import with_round
from games.features.races.kind import Kind, Suggestion
from games.features.races.models import Race, RaceStatus, Seat
from games.rules import demon
from games.rules.cards import Pile
from games.rules.deal import random_seed
from games.web.limits.rates import Requester

if TYPE_CHECKING:
    from games.features.races.room import Room
    from games.features.races.serializers import RaceJson

ABANDONED_AFTER = timedelta(minutes=5)  # with no person online or moving, no further round is dealt


class Demon(Kind):
    most_seats = demon.SEAT_COUNTS[-1]
    default_rounds = 3
    handicap = "reserve_size"
    foreign_terms = frozenset({"difficulty", "time_limit", "challenge", "head_start"})

    def fresh_seed(self, draw: int, difficulty: str, requester: Requester) -> str:
        return random_seed()

    def computer_seat(self, race: Race, strength: str, requester: Requester, twin: str = "") -> Seat:
        return Seat(kind="computer", strength=strength)

    def start(self, room: "Room") -> None:
        room.race.wake_at = room.race.starts_at

    def catch_up(self, room: "Room") -> None:
        """Only the clock ends a quiet round, since only it knows whether the server was down."""
        race = room.race
        if race.due_at and race.due_at <= room.now:
            _deal(room)
        if race.status == RaceStatus.RUNNING and not _people_playing(room):
            _cut_short(room)

    def give_up(self, room: "Room", seats: list[Seat]) -> None:
        """The seat is still dealt its cards, so the others' rounds stay as they would have been."""
        if room.race.status == RaceStatus.FINISHED:
            return
        rivals = [seat for seat in room.seats if seat not in seats and seat.status == Status.PLAYING]
        if not rivals and room.race.status == RaceStatus.RUNNING:
            _cut_short(room)  # whoever stayed longest has not given up
            return
        for seat in seats:
            seat.status = Status.RESIGNED
            room.save(seat)
        self.catch_up(room)

    def place(self, race: Race, seat: Seat, seats: list[Seat]) -> int | None:
        return _place(seat, seats) if race.status == RaceStatus.FINISHED else None

    def suggest(self, finished: "Room") -> Suggestion | None:
        seats = finished.seats
        if any(seat.status == Status.RESIGNED for seat in seats):
            return None  # that seat's total says nothing about its player
        played = max(len(seat.scores) for seat in seats)
        sizes = even_sizes([seat.reserve_size for seat in seats], [seat.total for seat in seats], played)
        return Suggestion(sizes) if sizes else None

    def revealed(self, race: Race) -> tuple[str, Pile]:
        return race.seed, ()

    def complete(self, view: "RaceJson", race: Race) -> "RaceJson":
        return with_round(view, race, LiveRound.of(race) if race.round else None)


def _people_playing(room: "Room") -> list[Seat]:
    return [seat for seat in room.people if seat.status == Status.PLAYING]


def _place(seat: Seat, seats: list[Seat]) -> int:
    """Those who gave up come last, or else a leader could win by leaving."""

    def standing(seat: Seat) -> tuple[bool, int]:
        return seat.status == Status.RESIGNED, -seat.total

    return 1 + sum(standing(other) < standing(seat) for other in seats)


def _deal(room: "Room") -> None:
    race, seats = room.race, room.seats
    last = LiveRound.of(race) if race.round else None
    number = last.number + 1 if last else 1
    live = LiveRound(
        number=number,
        starts_at=room.now,
        cards=demon.deal(race.seed, number, race.draw, [seat.reserve_size for seat in seats]).text(),
        versions=[0] * len(seats),
        earlier_moves=[last.moves_by(seat) if last else 0 for seat in range(len(seats))],
        computers=[
            Computer(index, seat.strength, FIRST_LOOK_MS) for index, seat in enumerate(seats) if seat.strength
        ],
        heard_at=last.heard_at if last else room.now,
        light_saves=last.light_saves if last else 0,
    )
    race.status, race.due_at = RaceStatus.RUNNING, None
    _keep(room, live)


def end_round(room: "Room", live: LiveRound) -> None:
    """Score the round, and then pause for the next deal or finish the match."""
    live.ended_at = room.now
    log.turn_page(room.race, live)
    _keep(room, live)
    for seat, table in zip(room.seats, live.state.tables, strict=True):
        seat.scores = [*seat.scores, demon.points(table)]
        seat.home, seat.reserve = table.home, len(table.reserve)
        room.save(seat)
    room.race.due_at = live.wake_at
    anyone_online = any(seat.is_online(room.now) for seat in _people_playing(room))
    abandoned = not anyone_online and room.now - live.heard_at >= ABANDONED_AFTER
    if live.number >= room.race.rounds or abandoned:
        _finish(room)


def _cut_short(room: "Room") -> None:
    if not (live := LiveRound.of(room.race)).ended_at:
        end_round(room, live)
    if room.race.status != RaceStatus.FINISHED:
        _finish(room)


def _finish(room: "Room") -> None:
    race = room.race
    race.status, race.ends_at, race.due_at, race.wake_at = RaceStatus.FINISHED, room.now, None, None
    room.changed = True
    for seat in room.seats:
        if seat.status == Status.PLAYING:
            seat.status = Status.WON if _place(seat, room.seats) == 1 else Status.ENDED
            room.save(seat)


def _keep(room: "Room", live: LiveRound) -> None:
    room.race.round, room.race.wake_at, room.changed = live.text(), live.wake_at, True
