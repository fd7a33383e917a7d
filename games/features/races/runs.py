"""Reads from a finished race, and from those before it in its series, what `head_starts` needs to know."""

from games.core.store import log
from games.features.races import recordings
from games.features.races.head_starts import RACES_RECALLED, Effort, Run, effort_of
from games.features.races.models import Race, Seat
from games.rules.line import Line


def runs_of(race: Race, seats: list[Seat]) -> list[Run]:
    earlier = _earlier_seats(race)
    runs = []
    for seat in seats:
        own = [each for each in earlier if seat.is_person and each.player_id == seat.player_id]
        efforts = list(filter(None, map(_effort, [seat, *own])))
        runs.append(Run(seat.head_start, seat.course, efforts, seat.is_person))
    return runs


def _earlier_seats(race: Race) -> list[Seat]:
    """Only at the same draw, since another needs a different number of turns."""
    races = [race]
    while len(races) < RACES_RECALLED and (before := Race.objects.filter(rematch=races[-1]).first()):
        races.append(before)
    alike = [each for each in races[1:] if each.draw == race.draw]
    return list(Seat.objects.filter(race__in=alike, game__isnull=False).select_related("game"))


def _effort(seat: Seat) -> Effort | None:
    if seat.kind == "recording":  # a computer takes its place in the rematch
        return None
    if seat.game:
        line, times = seat.game.line, recordings.step_times(log.read(seat.game))
    else:
        line, times = seat.line, seat.line_ms
    steps = Line.from_text(line).steps
    return effort_of(steps, times, cleared=sum(step.endswith("f") for step in steps) == 51)
