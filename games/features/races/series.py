"""What a player carries from one race of a series to the next: their wins and their handicap."""

from django.db.models import Q

from games.features.races.models import Race, Seat
from games.features.races.room import Room
from games.features.races.serializers import wins_of


def carry_over(old: Room, last: Seat, seat: Seat) -> Seat:
    seat.earlier_wins = wins_of(old.race, last, old.seats)
    seat.head_start, seat.reserve_size = last.head_start, last.reserve_size
    return seat


def resume(race: Race, seat: Seat) -> Seat:
    """A player who left the series, or missed a race of it, comes back with what they had."""
    earlier = Seat.objects.filter(Q(race=race.series) | Q(race__series=race.series))
    if race.series and (last := earlier.filter(player=seat.player, kind="player").order_by("pk").last()):
        carry_over(Room(last.race), last, seat)
    return seat
