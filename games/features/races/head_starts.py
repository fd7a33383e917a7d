"""Head starts that would even out a race. `benchmarks.head_starts` tunes and checks them by simulation.

Places go first by cards home, and seconds decide only between equal counts. So these are for an easy deal, which
everyone will probably clear. The easy deal evens out skill, and the head starts even out the time that each needs.
"""

from collections.abc import Sequence
from typing import NamedTuple

from games.rules.moves import TURN

LONGEST = 600  # seconds
STEP = 5
LOPSIDED = 0.75  # the last person had at most this share of the winner's cards, when the winner reached them
LEAST_LEAD = 4  # cards
FEWEST_MOVES = 4  # fewer say nothing of a player's pace
RACES_RECALLED = 5  # of a series
MOVES_TO_CLEAR = 70  # card moves, on a usual easy deal
# By draw: the share of a weaker player's time that is allowed for. It is under 1, so the stronger keeps an edge.
ALLOWANCE = {1: 0.97, 2: 0.96, 3: 0.93}


class Effort(NamedTuple):
    """What one game says of its player's speed."""

    card_moves: int
    seconds_a_move: float
    seconds_to_clear: float


class Run(NamedTuple):
    """One seat's race. `course` has [ms, home] for each new best. `efforts` are from the series so far."""

    head_start: int
    course: Sequence[Sequence[int]]
    efforts: Sequence[Effort]
    is_person: bool = True

    def home_at(self, ms: int) -> int:
        return max((home for at, home in self.course if at <= ms), default=1)


def effort_of(steps: Sequence[str], times: Sequence[int], cleared: bool) -> Effort | None:
    """From a line's steps, and the ms at which each ended.

    An unfinished game is charged for the card moves that it lacks, but for no more turns of the stock. A game that is
    going badly has already had about as many as an easy deal needs.
    """
    moves = [
        (began, ended)
        for step, began, ended in zip(steps, [0, *times], times, strict=False)
        if not step.startswith(TURN)
    ]
    if len(moves) < FEWEST_MOVES:
        return None
    seconds_a_move = sum(ended - began for began, ended in moves) / 1000 / len(moves)
    lacking = 0 if cleared else max(0, MOVES_TO_CLEAR - len(moves))
    return Effort(len(moves), seconds_a_move, moves[-1][1] / 1000 + lacking * seconds_a_move)


def even_head_starts(
    runs: Sequence[Run], allowance: float, time_limit: int, was_easy: bool
) -> list[int] | None:
    """None unless a person was left far behind. A seat whose speed is not known keeps its head start."""
    bests = [run.course[-1] if run.course else (0, 1) for run in runs]
    winner = min(range(len(runs)), key=lambda index: (-bests[index][1], bests[index][0]))
    ms, home = bests[winner]
    people = [index for index, run in enumerate(runs) if run.is_person]
    last = min(people, key=lambda index: runs[index].home_at(ms))
    if runs[last].home_at(ms) > min(LOPSIDED * home, home - LEAST_LEAD):
        return None
    even = _to_finish_together(runs, allowance, time_limit)
    old = [run.head_start for run in runs]
    new = [even.get(index, kept) for index, kept in enumerate(old)]
    # On an easy deal, a quick player who is left behind was unlucky. The winner must not gain from that.
    return old if was_easy and new[winner] - new[last] > old[winner] - old[last] else new


def _to_finish_together(runs: Sequence[Run], allowance: float, time_limit: int) -> dict[int, int]:
    """Head starts by the seats' indexes. The slowest person starts first, so nobody waits for a computer alone."""
    usual = {index: _average(run.efforts) for index, run in enumerate(runs) if run.efforts}
    if not any(runs[index].is_person for index in usual):
        return {}
    strongest = min(usual, key=lambda index: usual[index].seconds_a_move)
    needs = {
        index: effort.seconds_to_clear * (1 if index == strongest else allowance)
        for index, effort in usual.items()
    }
    slowest, quickest = max(needs[index] for index in needs if runs[index].is_person), min(needs.values())
    played = time_limit / max(time_limit, quickest)  # the share of the deal for which there is time
    waits = {
        index: min(LONGEST, STEP * round(max(0, slowest - seconds) * played / STEP))
        for index, seconds in needs.items()
    }
    return {index: max(waits.values()) - wait for index, wait in waits.items()}


def _average(efforts: Sequence[Effort]) -> Effort:
    """A longer game counts for more."""
    moves = sum(each.card_moves for each in efforts)
    return Effort(
        moves,
        sum(each.seconds_a_move * each.card_moves for each in efforts) / moves,
        sum(each.seconds_to_clear * each.card_moves for each in efforts) / moves,
    )
