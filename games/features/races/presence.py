"""Who is looking at a race, and whose seats are online."""

from django.utils import timezone

from games.core.players.identity import Visitor
from games.features.links import services as links
from games.features.races.models import PRESENCE, RaceStatus, Seat
from games.features.races.quick import gathering
from games.features.races.room import Room, locked, read_room
from games.features.races.serializers import Viewer


def viewer_of(race_id: str, who: Visitor | None, url: str) -> Viewer:
    if not who:
        return Viewer(url)
    shared_games = links.playable_by_link(who.player_id).filter(race=race_id).values_list("id", flat=True)
    return Viewer(url, who.player_id, who.device_id, tuple(shared_games))


def visit(race_id: str, who: Visitor | None, by_token: bool) -> Room:
    """Read a race. That claims a seat that a rematch reserved, and keeps a program online without a socket."""
    room = read_room(race_id)
    seats = room.seats_of(who.player_id) if who else []
    if room.race.queue_id:
        gathering.note_poll(seats, room.now)
    polling = [seat for seat in seats if by_token or (seat.player and seat.player.bot)]
    if (
        who
        and room.race.status != RaceStatus.FINISHED
        and any(seat.presence_is_ending(room.now) for seat in polling)
    ):
        return mark_presence(race_id, Viewer("", who.player_id), True)
    if who and any(seat.awaited for seat in seats):
        with locked(race_id) as room:
            mark_arrived(room, room.seats_of(who.player_id))
    return room


def mark_arrived(room: Room, seats: list[Seat]) -> None:
    for seat in seats:
        if seat.awaited:
            seat.awaited, seat.joined_at = False, room.now
            room.save(seat)


def renew_presence(race_id: str, viewer: Viewer) -> None:
    """Keeping a seat online changes nothing that anyone sees, so it needs no lock on a busy race."""
    now = timezone.now()
    online = Seat.objects.filter(
        race_id=race_id, player_id=viewer.player_id or 0, kind="player", online_until__gt=now
    )
    if viewer.playable_by_link or not online.update(online_until=now + PRESENCE):
        mark_presence(race_id, viewer, True)


def mark_presence(race_id: str, viewer: Viewer, online: bool) -> Room:
    with locked(race_id) as room:
        for seat in room.people:
            if (
                viewer.player_id and seat.player_id == viewer.player_id
            ) or seat.game_id in viewer.playable_by_link:
                room.changed |= seat.is_online(room.now) != online
                seat.online_until = room.now + PRESENCE if online else room.now
                seat.save(update_fields=["online_until"])
                mark_arrived(room, [seat])
    return room
