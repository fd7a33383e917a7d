"""A computer that could not wait for the solver, as in a quick race, is given its game from the countdown on.

It makes no move until then, so it may start late, but it always plays at the strength that its name says.
"""

from contextlib import suppress

from games.features.races import recordings
from games.features.races.models import MS, RaceStatus, Seat
from games.features.races.room import locked
from games.web.errors import Busy, RateLimited
from games.web.limits.rates import Requester

CHECK_SECONDS = 0.5
LATE_COMPUTERS = Requester(player_id=None, address="late computers")  # one player's share of the solver


def give_computers_their_games() -> float:
    """A background task. Each process asks its own solver, and the first answer is used."""
    waiting = Seat.objects.filter(stand_in=True, race__due_at__isnull=False).select_related("race")
    for seat in waiting.order_by("pk"):
        with suppress(Busy, RateLimited):  # it is asked for again, and another strength may be ready now
            race = seat.race
            _give(
                seat,
                recordings.of_computer(race.seed, race.draw, seat.strength, LATE_COMPUTERS, seat.public_id),
            )
    return CHECK_SECONDS


def _give(waiting: Seat, made: Seat) -> None:
    with locked(waiting.race_id) as room:
        race, seat = room.race, room.seats[room.seats.index(waiting)]
        if not (seat.stand_in and race.starts_at) or race.status == RaceStatus.FINISHED:
            return
        # The deal adds a seat's wait to its script, so after the deal that is done here.
        wait = seat.wait_ms(room.seats) if race.status == RaceStatus.RUNNING else 0
        late = max(0, (room.now - race.starts_at) // MS - wait)
        seat.script = [[ms + wait + late, home, reserve] for ms, home, reserve in made.script]
        seat.line, seat.line_ms, seat.stand_in = made.line, [ms + late for ms in made.line_ms], False
        room.save(seat)
        room.catch_up()
