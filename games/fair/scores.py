"""Scores the options of a classic table that has face-down cards, by searches and by the network."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.fair.foresight import empty_ends
from games.fair.frontier import empty_frontier
from games.fair.network import network_of, weights_for
from games.fair.options import Option
from games.fair.planning import Effort
from games.fair.plans import Foresight, best_plans
from games.fair.sampling import FULL_SCORE, Scoring, score_shuffles
from games.fair.trial import Budget, Trial
from games.fair.view import as_seen
from games.rules.table import Table
from games.solver.cardset import Words
from games.solver.encoding import encode, encode_move, turning_order
from games.solver.position import after, write_position
from games.solver.stack import empty_stack
from games.solver.transpositions import TranspositionTable, empty_words


class Method(NamedTuple):
    scoring: Scoring
    network_share: float  # of a score; the rest comes from the shuffles
    nodes: int  # of the searches for one choice
    foresight: Foresight
    from_plans: (
        bool  # whether a search starts where the option's plan ends, so that it cannot plan on a hidden card
    )


NARROW = Foresight(Effort(30, 0.4), Effort(12, 0.2), ends=1, deep_ends=0)
WIDE = Foresight(Effort(200, 3.0), Effort(24, 0.5), ends=12, deep_ends=3)
METHODS = {
    1: Method(Scoring(70, 800, 200, 600, 180), 0.4, 80_000, NARROW, from_plans=False),
    2: Method(Scoring(200, 700, 150, 400, 100), 0.45, 80_000, NARROW, from_plans=False),
    3: Method(Scoring(80, 600, 100, 350, 100), 0.6, 50_000, WIDE, from_plans=True),
}
FALLBACK_SHARE = 0.002  # of options with the same plan, the best is the one that keeps another open
TURN_UP_BONUS = 0.003  # a search knows the next card already, so it sees no gain in turning it up
RELAXED_BUCKETS = 1 << 10
SHUFFLES_A_ROUND = 12  # at least; a round is a whole number of rotations
BUDGET = Budget(
    nodes=0, fewest=24, fewest_for_best=96, most=1200, second_opinion=240
)  # a method sets `nodes`


class ClassicTrial(Trial):
    def __init__(self, table: Table, options: list[Option], purpose: str, deep: bool = True) -> None:
        """Without `deep`, no plan is rated two reserve cards ahead, which is quicker."""
        table = as_seen(table)  # from here on, the true order of the reserve is not to be had
        self.method, self.frontier = METHODS[table.draw], empty_frontier()
        # Turning the stock does not change the luck, so it changes no score unless it puts a card out of reach.
        luck = f"{purpose} {table._replace(turned=0).text()}"
        super().__init__(
            len(options), BUDGET._replace(nodes=self.method.nodes), luck, 1 - self.method.network_share
        )
        self.relaxed_words, self.relaxed_stack = empty_words(RELAXED_BUCKETS), empty_stack()
        self.deal, self.position = encode(table)
        moves = (encode_move(table, *option.effect(table)) for option in options)
        starts = [after(self.deal, self.position, move) for move in moves]
        network = network_of(weights_for(table.draw), turning_order(table))
        foresight = self.method.foresight if deep else self.method.foresight._replace(deep_ends=0)
        plans = best_plans(network, self.deal, self.position, starts, self.frontier, foresight)

        rated = np.array([int(FULL_SCORE * plan.chance) for plan in plans])
        turns_up = np.array([start.reserve < self.position.reserve for start in starts])
        self.fixed = self.method.network_share * rated / FULL_SCORE + TURN_UP_BONUS * turns_up * (rated > 0)
        self.fixed += [FALLBACK_SHARE * plan.fallback for plan in plans]

        if self.method.from_plans:
            starts = [plan.end for plan in plans]
        self.searched_as, self.starts = (
            np.array([starts.index(start) for start in starts]),
            empty_ends(len(starts)),
        )
        for row, start in zip(self.starts, starts, strict=True):
            write_position(row, start)

    def search_round(self, chosen: NDArray[np.intp]) -> Words:
        hidden = self.position.reserve - 1
        searched, columns = np.unique(self.searched_as[chosen], return_inverse=True)
        scores = np.zeros((-(-SHUFFLES_A_ROUND // hidden) * hidden, len(searched)), np.int64)
        self.nodes += score_shuffles(
            self.deal,
            self.starts[searched],
            self.method.scoring,
            self.luck + (self.shuffles << 8),
            self.frontier,
            TranspositionTable(self.relaxed_words, self.shuffles + 1),
            self.relaxed_stack,
            scores,
        )
        return scores[:, columns]


def score_alike(table: Table, options: list[Option], shuffles: int, luck: str) -> list[float]:
    """Score every option on the same shuffles, however far behind it falls."""
    trial = ClassicTrial(table, options, luck, deep=False)
    while trial.shuffles < min(shuffles, BUDGET.most):
        trial.play_round()
    return [float(score) for score in trial.scores(trial.shuffles)]
