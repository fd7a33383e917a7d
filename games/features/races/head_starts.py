"""Head starts that would even out a race. `benchmarks.head_starts` tunes and checks them by simulation.

Places go first by cards home, and seconds decide only between equal counts. So these are for an easy deal, which
both players will probably clear.
"""

from collections.abc import Sequence
from typing import NamedTuple

from games.rules.moves import TURN

LONGEST_WAIT = 300  # seconds; nobody wants to wait longer for their cards
STEP = 5
LOPSIDED = (
    0.75  # the last seat had at most this share of the winner's cards home, when the winner reached them
)
LEAST_LEAD = 4  # cards
FEWEST_MOVES = 4  # fewer say nothing of a player's pace
# By draw: the seconds of head start for each second that a card move takes longer.
SECONDS_PER_PACE = {1: 44, 2: 36, 3: 32}


class Run(NamedTuple):
    """One seat's race. `course` has [ms, home] for each new best, by the race's clock."""

    head_start: int
    course: Sequence[Sequence[int]]
    pace: float | None
    is_person: bool = True

    def home_at(self, ms: int) -> int:
        return max((home for at, home in self.course if at <= ms), default=1)


def pace_of(steps: Sequence[str], times: Sequence[int]) -> float | None:
    """Seconds for a card move, from a line's steps and the ms at which each ended.

    It includes looking through the stock, except after the last card move, when the player was stuck.
    """
    card_times = [ms for step, ms in zip(steps, times, strict=True) if not step.startswith(TURN)]
    return card_times[-1] / 1000 / len(card_times) if len(card_times) >= FEWEST_MOVES else None


def even_head_starts(runs: Sequence[Run], seconds_per_pace: float) -> list[int] | None:
    """None unless a person was left far behind. A seat whose pace is not known keeps its head start.

    The slowest person starts first, so nobody is asked to wait for a computer alone.
    """
    bests = [run.course[-1] if run.course else (0, 1) for run in runs]
    winner = min(range(len(runs)), key=lambda index: (-bests[index][1], bests[index][0]))
    ms, home = bests[winner]
    people = [index for index, run in enumerate(runs) if run.is_person]
    last = min(people, key=lambda index: runs[index].home_at(ms))
    if runs[last].home_at(ms) > min(LOPSIDED * home, home - LEAST_LEAD):
        return None
    paces = {index: run.pace for index, run in enumerate(runs) if run.pace is not None}
    slowest = max((paces[index] for index in people if index in paces), default=0.0)
    waits = {
        index: min(LONGEST_WAIT, STEP * round(max(0.0, slowest - pace) * seconds_per_pace / STEP))
        for index, pace in paces.items()
    }
    old = [run.head_start for run in runs]
    new = [max(waits.values()) - waits[index] if index in waits else kept for index, kept in enumerate(old)]
    # A quick player can lose by getting stuck. The winner must not gain from that.
    return new if new[last] - new[winner] > old[last] - old[winner] else old
