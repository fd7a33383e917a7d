"""Scores the options of a table that has face-down cards. A score is from 0 to 1, but is not yet a chance."""

import hashlib
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.fair.frontier import empty_frontier
from games.fair.network import network_of, weights_for
from games.fair.options import Option
from games.fair.sampling import FULL_SCORE, Scoring, score_plans, score_shuffles
from games.fair.view import as_seen
from games.rules.table import Table
from games.solver.encoding import encode, encode_move, turning_order
from games.solver.stack import empty_stack
from games.solver.steps import Steps
from games.solver.transpositions import TranspositionTable, empty_words

Scores = NDArray[np.float64]


class Method(NamedTuple):
    scoring: Scoring
    network_share: float  # of a score; the rest comes from the shuffles
    nodes: int  # for one choice


METHODS = {
    1: Method(Scoring(70, 800, 200, 600, 180), 0.4, 80_000),
    2: Method(Scoring(200, 700, 150, 400, 100), 0.45, 80_000),
    3: Method(Scoring(80, 600, 100, 350, 100), 0.4, 80_000),
}
TURN_UP_BONUS = 0.003  # a search knows the next card already, so it sees no gain in turning it up
RELAXED_BUCKETS = 1 << 10
SHUFFLES_A_ROUND = 12  # at least; a round is a whole number of rotations
FEWEST_SHUFFLES = 24  # for every option
FEWEST_FOR_BEST = 96
MOST_SHUFFLES = 1200
DROP_AT = 2.5  # standard errors behind the leader
SECOND_OPINION_SHUFFLES = 240
BENEFIT_OF_DOUBT = 2.0  # standard errors


class Trial:
    """The options of one table, and their results on the shuffles so far."""

    def __init__(self, table: Table, options: list[Option], purpose: str) -> None:
        table = as_seen(table)  # from here on, the true order of the reserve is not to be had
        self.method, self.frontier = METHODS[table.draw], empty_frontier()
        self.relaxed_words, self.relaxed_stack = empty_words(RELAXED_BUCKETS), empty_stack()
        self.deal, self.position = encode(table)
        self.moves = np.array([encode_move(table, *option.effect(table)) for option in options], np.int64)
        # Turning the stock does not change the luck, so it changes no score unless it puts a card out of reach.
        self.luck = int.from_bytes(
            hashlib.sha256(f"{purpose} {table._replace(turned=0).text()}".encode()).digest()[:7]
        )
        self.results = np.zeros((MOST_SHUFFLES + 2 * SHUFFLES_A_ROUND, len(options)), np.int64)
        self.tried = np.zeros(len(options), np.int64)  # how many shuffles each option has had
        self.shuffles = self.nodes = 0

        network, plans = network_of(weights_for(table.draw), turning_order(table)), np.zeros_like(self.moves)
        score_plans(network, self.deal, self.position, self.moves, self.frontier, plans)
        turns_up = np.array([len(option.after(table).reserve) < len(table.reserve) for option in options])
        self.fixed: Scores = self.method.network_share * plans / FULL_SCORE + TURN_UP_BONUS * turns_up * (
            plans > 0
        )

    def play_round(self, chosen: NDArray[np.intp]) -> None:
        hidden = self.position.reserve - 1
        rows = -(-SHUFFLES_A_ROUND // hidden) * hidden
        scores = np.zeros((rows, len(chosen)), np.int64)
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
        self.results[self.shuffles : self.shuffles + rows, chosen] = scores
        self.shuffles += rows
        self.tried[chosen] = self.shuffles

    def scores(self, shuffles: int) -> Scores:
        """Over the first shuffles. Only those of options that have had so many are meaningful."""
        scores: Scores = self.fixed + self._weight(shuffles) * self.results[:shuffles].sum(axis=0)
        return scores

    def errors(self, leader: NDArray[np.int64]) -> Scores:
        """The standard error of each option's gap to these results. It is never 0: a rare shuffle may differ."""
        gaps = self.results[: self.shuffles] - leader[: self.shuffles, np.newaxis]
        spread = (gaps**2).sum(axis=0) - gaps.sum(axis=0) ** 2 // self.shuffles + FULL_SCORE**2 // 2
        errors: Scores = self._weight(self.shuffles) * np.sqrt(spread)
        return errors

    def _weight(self, shuffles: int) -> float:
        return (1 - self.method.network_share) / FULL_SCORE / shuffles


def score_options(table: Table, options: list[Option], best: int | None) -> Steps[tuple[int, list[float]]]:
    """Return the index of the best option, and every score. Give `best` if it is known already.

    Options that fall clearly behind get no more shuffles, which leaves more for the close ones.
    """
    trial, running = Trial(table, options, "advice"), np.arange(len(options))
    while True:
        yield
        trial.play_round(running)
        scores = trial.scores(trial.shuffles)
        leader = int(running[scores[running].argmax()]) if best is None else best
        if trial.shuffles >= FEWEST_SHUFFLES:
            close = scores[leader] - scores <= DROP_AT * trial.errors(trial.results[:, leader])
            if trial.nodes >= trial.method.nodes or (
                best is not None and trial.shuffles >= 2 * FEWEST_SHUFFLES
            ):
                close = np.arange(len(options)) == leader
            running = running[close[running]]
        if trial.shuffles >= (FEWEST_FOR_BEST if len(running) == 1 else MOST_SHUFFLES):
            break
    # An option that was dropped is measured against the leader, on the shuffles that both had.
    then = [trial.scores(int(shuffles)) for shuffles in trial.tried]
    shares = [
        min(1.0, each[index] / each[leader]) if each[leader] else 0.0 for index, each in enumerate(then)
    ]
    return leader, [float(scores[leader] * share) for share in shares]


def score_alike(table: Table, options: list[Option], shuffles: int, luck: str) -> list[float]:
    """Score every option on the same shuffles, however far behind it falls."""
    trial = Trial(table, options, luck)
    while trial.shuffles < min(shuffles, MOST_SHUFFLES):
        trial.play_round(np.arange(len(options)))
    return [float(score) for score in trial.scores(trial.shuffles)]


def score_again(tables: list[tuple[Table, list[Option]]], best: int) -> Steps[list[list[float]]]:
    """Score every option on many new shuffles. Each gap to the best option is narrowed by what noise could explain.

    The tables differ only in how far the stock is turned, so they get the same shuffles. `best` is for the first.
    """
    trials = [Trial(table, options, "second opinion") for table, options in tables]
    for trial in trials:
        while trial.shuffles < SECOND_OPINION_SHUFFLES:
            yield
            trial.play_round(np.arange(len(trial.moves)))
    leader, top = trials[0].results[:, best], trials[0].scores(trials[0].shuffles)[best]
    narrowed = []
    for trial in trials:
        scores = trial.scores(trial.shuffles)
        doubt = BENEFIT_OF_DOUBT * trial.errors(leader) * (scores > 0)
        narrowed.append([float(score) for score in np.minimum(scores + doubt, top)])
    return narrowed
