"""Scores the options of a classic table that has face-down cards, by searches and by the network."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.fair.frontier import empty_frontier
from games.fair.network import network_of, weights_for
from games.fair.options import Option
from games.fair.sampling import FULL_SCORE, Scoring, score_plans, score_shuffles
from games.fair.trial import Budget, Trial
from games.fair.view import as_seen
from games.rules.table import Table
from games.solver.cardset import Words
from games.solver.encoding import encode, encode_move, turning_order
from games.solver.stack import empty_stack
from games.solver.transpositions import TranspositionTable, empty_words


class Method(NamedTuple):
    scoring: Scoring
    network_share: float  # of a score; the rest comes from the shuffles


METHODS = {
    1: Method(Scoring(70, 800, 200, 600, 180), 0.4),
    2: Method(Scoring(200, 700, 150, 400, 100), 0.45),
    3: Method(Scoring(80, 600, 100, 350, 100), 0.4),
}
TURN_UP_BONUS = 0.003  # a search knows the next card already, so it sees no gain in turning it up
RELAXED_BUCKETS = 1 << 10
SHUFFLES_A_ROUND = 12  # at least; a round is a whole number of rotations
BUDGET = Budget(nodes=80_000, fewest=24, fewest_for_best=96, most=1200, second_opinion=240)


class ClassicTrial(Trial):
    def __init__(self, table: Table, options: list[Option], purpose: str) -> None:
        table = as_seen(table)  # from here on, the true order of the reserve is not to be had
        self.method, self.frontier = METHODS[table.draw], empty_frontier()
        # Turning the stock does not change the luck, so it changes no score unless it puts a card out of reach.
        luck = f"{purpose} {table._replace(turned=0).text()}"
        super().__init__(len(options), BUDGET, luck, 1 - self.method.network_share)
        self.relaxed_words, self.relaxed_stack = empty_words(RELAXED_BUCKETS), empty_stack()
        self.deal, self.position = encode(table)
        self.moves = np.array([encode_move(table, *option.effect(table)) for option in options], np.int64)

        network, plans = network_of(weights_for(table.draw), turning_order(table)), np.zeros_like(self.moves)
        score_plans(network, self.deal, self.position, self.moves, self.frontier, plans)
        turns_up = np.array([len(option.after(table).reserve) < len(table.reserve) for option in options])
        self.fixed = self.method.network_share * plans / FULL_SCORE + TURN_UP_BONUS * turns_up * (plans > 0)

    def search_round(self, chosen: NDArray[np.intp]) -> Words:
        hidden = self.position.reserve - 1
        scores = np.zeros((-(-SHUFFLES_A_ROUND // hidden) * hidden, len(chosen)), np.int64)
        self.nodes += score_shuffles(
            self.deal,
            self.position,
            self.moves[chosen],
            self.method.scoring,
            self.luck + (self.shuffles << 8),
            self.frontier,
            TranspositionTable(self.relaxed_words, self.shuffles + 1),
            self.relaxed_stack,
            scores,
        )
        return scores


def score_alike(table: Table, options: list[Option], shuffles: int, luck: str) -> list[float]:
    """Score every option on the same shuffles, however far behind it falls."""
    trial = ClassicTrial(table, options, luck)
    while trial.shuffles < min(shuffles, BUDGET.most):
        trial.play_round()
    return [float(score) for score in trial.scores(trial.shuffles)]
