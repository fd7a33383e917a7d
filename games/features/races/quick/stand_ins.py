"""A computer that cannot wait for the solver, as in a quick race, has a stand-in's game until the countdown."""

from django.utils import timezone

from games.features.races.kinds import KINDS
from games.features.races.models import RaceStatus, Seat
from games.features.races.room import locked
from games.web.limits.rates import Requester

CHECK_SECONDS = 0.5
QUICK_MATCH = Requester(player_id=None, address="quick match")  # it gets one player's share of the solver


def replace_stand_ins() -> float:
    """A background task. If the solver has not answered by the end of the countdown, the stand-in plays."""
    early = Seat.objects.filter(
        stand_in=True, race__status=RaceStatus.COUNTDOWN, race__due_at__gt=timezone.now()
    )
    for seat in early.select_related("race"):
        if Seat.objects.filter(pk=seat.pk, stand_in=True).update(stand_in=False):  # one process takes it
            proper = KINDS[seat.race.kind].computer_seat(
                seat.race, seat.strength, QUICK_MATCH, seat.public_id
            )
            with locked(seat.race_id) as room:
                if room.race.status == RaceStatus.COUNTDOWN:
                    Seat.objects.filter(pk=seat.pk).update(
                        script=proper.script, line=proper.line, line_ms=proper.line_ms
                    )
    return CHECK_SECONDS
