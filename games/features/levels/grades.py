"""The difficulty of each level. Importing this loads numba, so code that serves requests uses `catalogue`."""

from collections.abc import Iterator
from itertools import count, islice

from games.bots.game import CAREFUL, games
from games.bots.grading import Band, Grade, graded, winning_line
from games.features.levels.catalogue import draw_of
from games.rules.deal import deal
from games.rules.moves import TURN, Move
from games.solver.par.shortest import shortest_win
from games.solver.steps import run_to_end

DEALS_PER_LEVEL = 120

# The win rates that a deal must show: the casual player's, then the careful player's. `Grade` adds the others.
# The gaps between the casual bands keep the levels in order when the deals are played with other random choices.
BANDS = {
    1: (Band(0.95, 1.00), Band(0.95, 1.00)),
    2: (Band(0.74, 0.88), Band(0.85, 1.00)),
    3: (Band(0.61, 0.71), Band(0.75, 1.00)),
    4: (Band(0.48, 0.57), Band(0.70, 0.95)),
    5: (Band(0.36, 0.44), Band(0.60, 0.95)),
    6: (Band(0.28, 0.34), Band(0.50, 0.85)),
    7: (Band(0.21, 0.26), Band(0.45, 0.80)),
    8: (Band(0.15, 0.19), Band(0.40, 0.70)),
    9: (Band(0.10, 0.135), Band(0.30, 0.60)),
    10: (Band(0.06, 0.09), Band(0.25, 0.50)),
    11: (Band(0.03, 0.05), Band(0.20, 0.40)),
    12: (Band(0.008, 0.022), Band(0.125, 0.25)),
}


def grade_of(level: int) -> Grade:
    return Grade(draw_of(level), *BANDS[level])


def short_win(level: int, seed: str, enough: int) -> list[Move]:
    """A win in at most `enough` card moves if the careful player finds one, and otherwise par."""
    table = deal(seed, draw_of(level))
    for game in islice(games(CAREFUL, table, f"stars {seed}"), 40):
        if game.won and sum(move != TURN for move in game.moves) <= enough:
            return game.moves
    return list(run_to_end(shortest_win(table, tuple(winning_line(table) or ()))).moves)


def find_seeds(level: int) -> Iterator[str]:
    """Yield, without end, the seeds among `level5-1`, `level5-2`… (for level 5) that have the level's win rates."""
    candidates = (f"level{level}-{number}" for number in count(1))
    return graded(candidates, grade_of(level))
