"""The next race for the same players."""

from django.utils.translation import gettext as _

from games.core.players.identity import Caller
from games.core.players.models import Player
from games.features.races import series
from games.features.races.creating import save_new
from games.features.races.errors import RaceNotStarted, RaceStarted
from games.features.races.lobby import own_seats
from games.features.races.models import Race, RaceStatus, Seat
from games.features.races.presence import mark_arrived, viewer_of
from games.features.races.room import Room, locked, read_room
from games.web.errors import Forbidden
from games.web.limits import rates
from games.web.limits.rates import Requester


def rematch(race_id: str, caller: Caller) -> Room:
    """Return the next race, which reserves a seat for each player of this one. The first to ask becomes its host."""
    room, who = read_room(race_id), caller.visitor
    playable_by_link = viewer_of(race_id, who, "").playable_by_link
    asking = ([seat for seat in room.people if seat.game_id in playable_by_link] or own_seats(room, who))[0]
    if room.race.practice:
        raise Forbidden(_("A practice round has no rematch."))
    if room.race.status == RaceStatus.WAITING:
        raise RaceNotStarted
    if room.race.status != RaceStatus.FINISHED or not who:
        raise RaceStarted(_("This race is still under way."))
    with locked(room.race.rematch_id or _open_rematch(room, asking, caller.requester)) as lobby:
        if lobby.race.status == RaceStatus.WAITING and not lobby.seats_of(who.player_id):
            # A guest who played in someone's seat through a link takes over that seat.
            for seat in lobby.people:
                if seat.player_id == asking.player_id:
                    seat.player, seat.device = Player.objects.get(pk=who.player_id), who.device_id
                    lobby.save(seat)
        mark_arrived(lobby, lobby.seats_of(who.player_id))
    return lobby


def _open_rematch(old: Room, host: Seat, requester: Requester) -> str:
    rates.count_new_game(*requester)
    race = Race(
        kind=old.race.kind,
        seed=old.kind.fresh_seed(old.race.draw, old.race.difficulty, requester),
        draw=old.race.draw,
        difficulty=old.race.difficulty,
        time_limit=old.race.time_limit,
        rounds=old.race.rounds,
        circle=old.race.circle,
        series=old.race.series or old.race.id,
    )
    # A friend's recording works only on the old deal, so the medium computer rival replaces it.
    computers = {
        last: old.kind.computer_seat(race, last.strength or "medium", requester, last.public_id)
        for last in old.seats
        if not last.is_person
    }
    suggested = old.kind.suggest(old)
    with locked(old.race.id) as room:
        if not room.race.rematch_id:
            people = sorted(room.people, key=lambda seat: seat != host)
            seats = {
                last: Seat(player_id=player_id, device=last.device, awaited=player_id != host.player_id)
                for player_id, last in {seat.player_id: seat for seat in people if seat.player_id}.items()
            } | computers
            save_new(race, [series.carry_over(room, last, seat) for last, seat in seats.items()])
            if suggested:
                by_seat = dict(zip(old.seats, suggested.handicaps, strict=True))
                handicaps = {seat.public_id: by_seat[last] for last, seat in seats.items()}
                race.suggestion = {"difficulty": suggested.difficulty, "handicaps": handicaps}
                race.save(update_fields=["suggestion"])
            room.race.rematch, room.changed = race, True
    return str(room.race.rematch_id)
