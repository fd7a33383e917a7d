"""A first-timer's round. It is a real match on a chosen deal, which counts for nothing."""

from django.db import transaction

from games.bots.demon.practice import DRAW, RESERVE_SIZES, SEED, STRENGTH
from games.core.play.starting import player_for_new_deal
from games.core.players.identity import Caller
from games.features.races import creating
from games.features.races.models import Race, RaceKind, Seat
from games.features.races.room import Room, locked


def start(caller: Caller) -> Room:
    seats = [creating.seat_for(player_for_new_deal(caller)), Seat(kind="computer", strength=STRENGTH)]
    for seat, size in zip(seats, RESERVE_SIZES, strict=True):
        seat.reserve_size = size
    race = Race(
        kind=RaceKind.DEMON, practice=True, seed=SEED, draw=DRAW, time_limit=creating.DEFAULT_TIME_LIMIT
    )
    with transaction.atomic(), locked(creating.save_new(race, seats).id) as room:
        room.begin_countdown()
    return room
