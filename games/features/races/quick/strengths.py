"""How strong a player is taken to be, and which computer suits them."""

from bisect import bisect
from typing import TYPE_CHECKING, get_args

from games.core.play.registry import features
from games.features.races.models import Race, RaceStatus, Seat
from games.features.races.serializers import Strength

if TYPE_CHECKING:
    from games.features.races.room import Room

CASUAL_WIN_RATE = 0.05  # assumed for a player whom the coach has not rated
COMPUTERS: tuple[str, ...] = get_args(Strength)
# Half-way between the computers' own win rates on random deals, which are about 2%, 14%, 21% and 57%.
NEXT_COMPUTER_FROM = (0.08, 0.175, 0.39)


def win_rate_of(player_id: int) -> float:
    known = (feature.win_rate(player_id) for feature in features())
    return next((rate for rate in known if rate is not None), CASUAL_WIN_RATE)


def computer_to_meet(room: "Room", seat: Seat) -> str:
    """A win rate says nothing of speed. So after the first, each is a step up or down from the last that they met."""
    met = Race.objects.filter(quick=True, kind=room.race.kind, status=RaceStatus.FINISHED)
    met = met.filter(seats__player=seat.player_id).filter(seats__kind="computer")
    if not (last := met.order_by("-created_at").first()):
        return COMPUTERS[bisect(NEXT_COMPUTER_FROM, seat.win_rate or 0)]
    person, computer = seats = list(last.seats.order_by("pk"))
    own, its = (room.kind.place(last, each, seats) or 0 for each in (person, computer))
    step = COMPUTERS.index(computer.strength) + (own < its) - (own > its)
    return COMPUTERS[max(0, min(step, len(COMPUTERS) - 1))]
