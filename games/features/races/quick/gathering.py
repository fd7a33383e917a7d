"""A quick race gathers players for a few seconds, and then starts by itself."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from games.features.races.models import Seat
from games.features.races.quick.strengths import computer_to_meet

if TYPE_CHECKING:
    from games.features.races.room import Room

LONGEST_WAIT = timedelta(seconds=8)  # the API promises 10, which leaves time for a busy server
WAIT_FOR_ANOTHER = timedelta(seconds=4)
TIME_TO_ANSWER = timedelta(seconds=5)  # for a page to open its socket, or to poll again
# When everyone has gone at once, the server may be restarting. So their race is kept for a while.
KEPT_FOR, LOOK_AGAIN = timedelta(seconds=30), timedelta(seconds=2)


def queue_for(kind: str, bot: bool) -> str:
    return f"{kind}-bots" if bot else kind


def has_gone(seat: Seat, now: datetime) -> bool:
    """Its page was closed, or never opened. A program that only asked is taken to be waiting."""
    return seat.online_until is not None and not seat.is_online(now)


def expect_answer(seat: Seat, now: datetime) -> None:
    """The seat is online for a few seconds. A socket that opens by then changes nothing that others must be told."""
    seat.online_until = max(seat.online_until or now, now + TIME_TO_ANSWER)


def note_poll(seats: list[Seat], now: datetime) -> None:
    """As `expect_answer`, for a reader who holds no lock. A program that has promised nothing is left alone."""
    if promised := [seat.pk for seat in seats if seat.online_until]:
        until = now + TIME_TO_ANSWER
        Seat.objects.filter(pk__in=promised, online_until__lt=until).update(online_until=until)


def catch_up(room: "Room") -> None:
    """Start the race if it is due, or else note when it will be."""
    race = room.race
    _remove_misfits(room)
    here = [seat for seat in room.seats if not has_gone(seat, room.now)]
    if here and (start_at := _start_time(room, here)) <= room.now:
        _start(room, here)
    elif here:
        _look_again(room, start_at)
    elif not any(room.now < seat.joined_at + KEPT_FOR for seat in room.seats):
        for seat in list(room.seats):
            room.remove(seat)
        race.queue, race.due_at, room.changed = None, None, True
    elif race.due_at and race.due_at <= room.now:
        _look_again(room, room.now + LOOK_AGAIN)


def _remove_misfits(room: "Room") -> None:
    """Since they were seated, a player may have declared itself a bot, or merged with another."""
    seated = set()
    for seat in list(room.seats):
        bot = bool(seat.player and seat.player.bot)
        if seat.player_id in seated or queue_for(room.race.kind, bot) != room.race.queue_id:
            room.remove(seat)
        seated.add(seat.player_id)


def _start_time(room: "Room", here: list[Seat]) -> datetime:
    if len(room.seats) >= room.kind.most_seats:
        return room.now
    latest = min(seat.joined_at for seat in here) + LONGEST_WAIT
    return latest if len(here) == 1 else min(latest, max(seat.joined_at for seat in here) + WAIT_FOR_ANOTHER)


def _look_again(room: "Room", at: datetime) -> None:
    if room.race.due_at != at:
        room.race.due_at, room.changed = at, True


def _start(room: "Room", here: list[Seat]) -> None:
    for seat in [seat for seat in room.seats if seat not in here]:
        room.remove(seat)
    if len(here) == 1:
        room.add(room.kind.computer_seat_at_once(room.race, computer_to_meet(room, here[0])))
    for seat in here:
        seat.win_rate = None
    room.race.seats.update(win_rate=None)
    room.race.queue = None
    room.begin_countdown()
