"""Which of a mistake's harms is its cause, found by comparing the two options on shuffles of the face-down cards.

A move does several harms at once: it may cover one card, take another's place and regroup the stock. The one that
counts is the one that stops the better option's wins. Two tables that look the same get the same cause.
"""

from collections import Counter
from collections.abc import Iterator
from math import inf
from random import Random
from typing import NamedTuple

from games.fair.faults import Fault, Flaw, fault_of, immediate_faults
from games.fair.obstacles import obstacle_to
from games.fair.options import Option
from games.fair.themes import THEME_OF, is_other_twin_column
from games.fair.view import as_seen, face_down, is_fully_known, with_face_down
from games.rules.moves import Move
from games.rules.table import Table
from games.solver.solve import solve_in_steps
from games.solver.steps import Steps

NODES_FOR_A_SHUFFLE = 5000
NODES_WHEN_KNOWN = 100_000  # there is then only one shuffle
MOST_SHUFFLES = 240
ENOUGH_WINS, MOST_WINS = 24, 72  # it goes on to the second only if it has found no cause
DECISIVE = (
    5  # the weight of a win on a shuffle that the worse option does not win at all. Another win weighs 1.
)
LEAST_WEIGHT = 3  # an obstacle with less may be an accident of the line that was found


class Win(NamedTuple):
    line: tuple[Move, ...]  # starts with the better option
    decisive: bool


def cause_of(table: Table, worse: Option, better: Option) -> Steps[Fault]:
    table = as_seen(table)
    plain = fault_of(table, worse, better)
    if not table.rules.is_classic or plain.flaw == Flaw.BURIES:  # a dead column needs no evidence
        return plain
    wins, weights = 0, Counter[Fault]()
    for shuffled in shuffles_of(table):
        yield
        if win := (yield from win_on(shuffled, worse, better)):
            wins += 1
            if obstacle := obstacle_to(win.line, shuffled, worse):
                weights[obstacle] += DECISIVE if win.decisive else 1
        if wins >= (ENOUGH_WINS if weights.total() >= LEAST_WEIGHT else MOST_WINS):
            break
    if weights.total() >= LEAST_WEIGHT:
        return _plainest(_heaviest(weights), table, worse, better)
    if plain.flaw == Flaw.WRONG_CARD and not worse.onto(table):
        return plain._replace(flaw=Flaw.GAP_NEEDED)
    return plain


def shuffles_of(table: Table) -> Iterator[Table]:
    hidden, luck = face_down(table), Random(as_seen(table).text())
    for _ in range(1 if is_fully_known(table) else MOST_SHUFFLES):
        # Of Python's random numbers, only those of `random` are the same in every version.
        yield with_face_down(table, tuple(sorted(hidden, key=lambda _: luck.random())))


def win_on(shuffled: Table, worse: Option, better: Option) -> Steps[Win | None]:
    nodes = NODES_WHEN_KNOWN if is_fully_known(shuffled) else NODES_FOR_A_SHUFFLE
    answer = yield from solve_in_steps(better.after(shuffled), inf, most_nodes=nodes)
    if answer.verdict != "winnable":
        return None
    other = yield from solve_in_steps(worse.after(shuffled), inf, most_nodes=nodes)
    return Win((*better.moves, *answer.moves), decisive=other.verdict != "winnable")


def _heaviest(weights: Counter[Fault]) -> Fault:
    """The heaviest obstacle of the heaviest kind. One regrouping can cost a different card on each shuffle."""
    kinds = Counter[str]()
    for fault, weight in weights.items():
        kinds[THEME_OF[fault.flaw]] += weight
    return max(weights, key=lambda fault: (kinds[THEME_OF[fault.flaw]], weights[fault]))


def _plainest(obstacle: Fault, table: Table, worse: Option, better: Option) -> Fault:
    """Prefer words for the same harm to the same card that a player can check on the table at a glance."""
    if is_other_twin_column(table, worse, better) and obstacle.flaw in (Flaw.NEEDED_HOME, Flaw.PLACE_NEEDED):
        return Fault(Flaw.WRONG_TWIN, obstacle.card, worse.onto(table) or "")
    same = (
        fault
        for fault in immediate_faults(table, worse, better)
        if fault.other == obstacle.other and THEME_OF[fault.flaw] == THEME_OF[obstacle.flaw]
    )
    return next(same, obstacle)
