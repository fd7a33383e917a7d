"""Updates a player's seats when the player is renamed, merged or deleted.

A seat changes only while its race is locked, so a concurrent rematch cannot copy a seat that was just given up.
"""

from django.db.models import QuerySet

from games.core.players.models import Player
from games.core.store.models import Status
from games.features.races.models import Race, RaceStatus, Seat
from games.features.races.room import locked
from games.web.db.batches import BATCH

ROOMS_A_BATCH = 10  # each unfinished race is read, changed and pushed


def _unfinished(player_id: int) -> QuerySet[Seat, str]:
    """The ids of the player's unfinished races, newest first."""
    seats = Seat.objects.filter(player_id=player_id).exclude(race__status=RaceStatus.FINISHED)
    return seats.order_by("-pk").values_list("race", flat=True)


def _finished(player_id: int) -> QuerySet[Seat, str]:
    seats = Seat.objects.filter(player_id=player_id, race__status=RaceStatus.FINISHED)
    return seats.order_by("-pk").values_list("race", flat=True)


def _lock(race_ids: list[str]) -> list[str]:
    """Lock the races until the transaction ends. The order is fixed, to avoid deadlocks."""
    races = Race.objects.filter(pk__in=race_ids).select_for_update(no_key=True)
    return list(races.order_by("pk").values_list("pk", flat=True))


def announce_races_of(player_id: int) -> None:
    for race_id in list(_unfinished(player_id)[:ROOMS_A_BATCH]):
        with locked(race_id) as room:
            room.changed = True


def move_old_seats(kept: Player, joining: Player) -> bool:
    """Move one batch of seats for a merge. Return False when only the newest are left."""
    finished = list(_finished(joining.pk)[BATCH : 2 * BATCH])
    unfinished = list(_unfinished(joining.pk)[ROOMS_A_BATCH : 2 * ROOMS_A_BATCH])
    _move_seats(kept, joining, finished, unfinished)
    return bool(finished or unfinished)


def merge(kept: Player, joining: Player) -> None:
    unfinished = [*_unfinished(joining.pk), *_unfinished(kept.pk)[:ROOMS_A_BATCH]]
    _move_seats(kept, joining, list(_finished(joining.pk)), unfinished)


def _move_seats(kept: Player, joining: Player, finished: list[str], unfinished: list[str]) -> None:
    """If both players have seats in one lobby, keep one seat. If the race has begun, keep both."""
    race_ids = _lock([*finished, *unfinished])
    joining.seats.filter(race__in=race_ids).update(player=kept)
    for race_id in set(unfinished) & set(race_ids):
        with locked(race_id) as room:
            room.changed = True
            if room.race.status == RaceStatus.WAITING:
                for seat in sorted(room.seats_of(kept.pk), key=lambda seat: seat.awaited)[1:]:
                    room.remove(seat)


def withdraw_from_some(player: Player) -> bool:
    """Remove a deleted player from one batch of races, which go on without them. Return False if no seat was left."""
    unfinished = list(_unfinished(player.pk)[:ROOMS_A_BATCH])
    race_ids = _lock(unfinished or list(_finished(player.pk)[:BATCH]))
    for race_id in race_ids if unfinished else ():
        _resign_from(race_id, player)
    player.seats.filter(race__in=race_ids).update(
        player=None, game=None, recorded=None, device="", line="", line_ms=[]
    )
    return bool(race_ids) or player.seats.exists()


def _resign_from(race_id: str, player: Player) -> None:
    with locked(race_id) as room:
        for seat in [seat for seat in room.seats if seat.player_id == player.pk]:
            if seat.is_person and room.race.status == RaceStatus.WAITING:
                room.remove(seat)
                continue
            seat.player, seat.game, seat.recorded, seat.device, seat.line = None, None, None, "", ""
            seat.line_ms = []
            if seat.is_person and seat.status == Status.PLAYING:
                seat.status = Status.RESIGNED
            room.save(seat)
        room.catch_up()
