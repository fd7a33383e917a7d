"""What players do in a race's lobby."""

from django.db import transaction
from django.utils.translation import gettext as _

from games.core.players import services as players
from games.core.players.identity import Visitor
from games.features.races import series
from games.features.races.creating import seat_for
from games.features.races.errors import RaceFull, RaceNotStarted, RaceStarted
from games.features.races.models import RaceStatus, Seat
from games.features.races.presence import mark_arrived
from games.features.races.room import Room, locked
from games.features.races.serializers import host_has_left, host_of
from games.web.errors import Forbidden, NotFound


@transaction.atomic
def join(race_id: str, who: Visitor) -> Room:
    [player] = players.lock(who.player_id)  # a merge or a deletion then finds this seat, or is already over
    if player.deleting:
        raise players.PlayerGone
    with locked(race_id) as room:
        if not room.seats_of(who.player_id):
            if room.race.status != RaceStatus.WAITING:
                raise RaceStarted(_("This race has already started. You can still watch."))
            _refuse_if_quick(room)
            if len(room.seats) >= room.kind.most_seats:
                raise RaceFull
            room.add(series.resume(room.race, seat_for(who)))
        mark_arrived(room, room.seats_of(who.player_id))
    return room


def leave(race_id: str, who: Visitor | None) -> Room:
    with locked(race_id) as room:
        seats = own_seats(room, who)
        if room.race.status == RaceStatus.WAITING:
            for seat in seats:
                room.remove(seat)
        else:  # after a merge, a player's other device may be playing another seat
            room.kind.give_up(room, [seat for seat in seats if who and seat.device == who.device_id] or seats)
    return room


def start(race_id: str, who: Visitor | None) -> Room:
    with locked(race_id) as room:
        require_host(room, who, _("Only the host can start the race."))
        absent = [seat for seat in room.seats if seat.awaited]
        for seat in absent:
            room.remove(seat)
        if len(room.seats) < 2 and absent:
            raise RaceNotStarted(_("Nobody else has come to the rematch yet."))
        if len(room.seats) < 2:
            raise RaceNotStarted(_("A race needs at least two players. Invite a friend first."))
        room.begin_countdown()
    return room


def remove_seat(race_id: str, who: Visitor | None, seat_id: str) -> Room:
    with locked(race_id) as room:
        require_host(room, who, _("Only the host can remove a seat."))
        room.remove(seat_with_id(room, seat_id))
    return room


def seat_with_id(room: Room, seat_id: str) -> Seat:
    if seat := next((seat for seat in room.seats if seat.public_id == seat_id), None):
        return seat
    raise NotFound(_("That seat is already free."))


def require_host(room: Room, who: Visitor | None, message: str) -> None:
    """Once the host has left, every seat may do what the host does."""
    seats, host = own_seats(room, who), host_of(room.seats)
    if room.race.status != RaceStatus.WAITING:
        raise RaceStarted
    _refuse_if_quick(room)
    if host not in seats and not host_has_left(host, room.now):
        raise Forbidden(message)
    mark_arrived(room, seats)


def _refuse_if_quick(room: Room) -> None:
    if room.race.quick:
        raise Forbidden(_("A quick match chooses its own players, and starts by itself."))


def own_seats(room: Room, who: Visitor | None) -> list[Seat]:
    if who and (seats := room.seats_of(who.player_id)):
        return seats
    raise Forbidden(_("You have no seat in this race."))
