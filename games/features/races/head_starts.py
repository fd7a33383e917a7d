"""Head starts that would even out a race. `benchmarks.head_starts` tunes and checks them by simulation.

Places go first by cards home, and seconds decide only between equal counts. So these are for an easy deal, which
both players will probably clear.
"""

from collections.abc import Sequence
from typing import NamedTuple

from games.rules.moves import TURN

LONGEST_SUGGESTED = 300  # seconds; nobody wants to wait longer for their cards
STEP = 5
LOPSIDED = (
    0.75  # the last seat had at most this share of the winner's cards home, when the winner reached them
)
TURN_EFFORT = 0.4  # a turn of the stock, in card moves
LEAST_EFFORT = 5  # fewer moves say nothing of a player's pace
# By draw: the seconds of head start for each second that a card move takes longer.
SECONDS_PER_PACE = {1: 90, 2: 90, 3: 90}


class Run(NamedTuple):
    """One seat's race. `course` has [ms, home] for each new best, by the race's clock."""

    head_start: int
    course: Sequence[Sequence[int]]
    pace: float | None

    def home_at(self, ms: int) -> int:
        return max((home for at, home in self.course if at <= ms), default=1)


def pace_of(moves: Sequence[str], ms: int) -> float | None:
    """Seconds for a card move, from moves that took `ms` in all."""
    effort = sum(TURN_EFFORT if move == TURN else 1 for move in moves)
    return ms / 1000 / effort if effort >= LEAST_EFFORT else None


def even_head_starts(runs: Sequence[Run], seconds_per_pace: float) -> list[int] | None:
    """None unless the race was lopsided. A seat that hardly moved is not judged, and keeps its head start."""
    paces = {index: run.pace for index, run in enumerate(runs) if run.pace is not None}
    bests = {index: runs[index].course[-1] for index in paces if runs[index].course}
    if not bests:
        return None
    winner = min(bests, key=lambda index: (-bests[index][1], bests[index][0]))
    ms, home = bests[winner]
    last = min(paces, key=lambda index: runs[index].home_at(ms))
    if runs[last].home_at(ms) > LOPSIDED * home:
        return None
    old = [run.head_start for run in runs]
    new = old.copy()
    for index, pace in paces.items():
        seconds = (pace - min(paces.values())) * seconds_per_pace
        new[index] = min(LONGEST_SUGGESTED, STEP * round(seconds / STEP))
    # A quick player can lose by getting stuck. The winner must not gain from that.
    return new if new[last] - new[winner] > old[last] - old[winner] else old
