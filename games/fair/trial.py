"""Compares a table's options on shuffles of its face-down cards. A score is from 0 to 1, but is not yet a chance."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.fair.sampling import FULL_SCORE
from games.solver.cardset import Words
from games.solver.steps import Steps

Scores = NDArray[np.float64]

DROP_AT = 2.5  # standard errors behind the leader
BENEFIT_OF_DOUBT = 2.0  # standard errors
LARGEST_ROUND = 24


class Budget(NamedTuple):
    """All but `nodes` count shuffles."""

    nodes: int  # for one choice
    fewest: int  # for every option
    fewest_for_best: int
    most: int
    second_opinion: int


class Trial(ABC):
    """The options of one table, and their results on the shuffles so far."""

    def __init__(self, options: int, budget: Budget, luck: str, shuffles_share: float = 1.0) -> None:
        self.budget, self.shuffles_share = budget, shuffles_share
        self.luck = int.from_bytes(hashlib.sha256(luck.encode()).digest()[:7])
        self.results = np.zeros((max(budget.most, budget.second_opinion) + LARGEST_ROUND, options), np.int64)
        self.tried = np.zeros(options, np.int64)  # how many shuffles each option has had
        self.fixed: Scores = np.zeros(options)  # the part of each score that comes from no shuffle
        self.searched_as = np.arange(options)  # options with the same number always have the same results
        self.shuffles = self.nodes = 0

    @abstractmethod
    def search_round(self, chosen: NDArray[np.intp]) -> Words:
        """Return a row for each new shuffle, with a result for each chosen option. Add the cost to `nodes`."""

    def play_round(self, chosen: NDArray[np.intp] | None = None) -> None:
        chosen = np.arange(len(self.tried)) if chosen is None else chosen
        rows = self.search_round(chosen)
        self.results[self.shuffles : self.shuffles + len(rows), chosen] = rows
        self.shuffles += len(rows)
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
        return self.shuffles_share / FULL_SCORE / shuffles


def find_best(trial: Trial, best: int | None) -> Steps[tuple[int, list[float]]]:
    """Return the index of the best option, and every score. Give `best` if it is known already.

    Options that fall clearly behind get no more shuffles, which leaves more for the close ones.
    """
    budget, every = trial.budget, np.arange(len(trial.tried))
    running = every
    while True:
        yield
        trial.play_round(running)
        scores = trial.scores(trial.shuffles)
        leader = int(running[scores[running].argmax()]) if best is None else best
        if trial.shuffles >= budget.fewest:
            close = scores[leader] - scores <= DROP_AT * trial.errors(trial.results[:, leader])
            if trial.nodes >= budget.nodes or (best is not None and trial.shuffles >= 2 * budget.fewest):
                close = every == leader
            running = running[close[running]]
        settled = len(set(trial.searched_as[running])) == 1
        if trial.shuffles >= (budget.fewest_for_best if settled else budget.most):
            break
    # An option that was dropped is measured against the leader, on the shuffles that both had.
    then = [trial.scores(int(shuffles)) for shuffles in trial.tried]
    shares = [
        min(1.0, each[index] / each[leader]) if each[leader] else 0.0 for index, each in enumerate(then)
    ]
    return leader, [float(scores[leader] * share) for share in shares]


def score_again(trials: Sequence[Trial], best: int) -> Steps[list[list[float]]]:
    """Score every option on many new shuffles. Each gap to the best option is narrowed by what noise could explain.

    The trials differ only in how far the stock is turned, so they have the same shuffles. `best` is for the first.
    """
    for trial in trials:
        while trial.shuffles < trial.budget.second_opinion:
            yield
            trial.play_round()
    leader, top = trials[0].results[:, best], trials[0].scores(trials[0].shuffles)[best]
    narrowed = []
    for trial in trials:
        scores = trial.scores(trial.shuffles)
        doubt = BENEFIT_OF_DOUBT * trial.errors(leader) * (scores > 0)
        narrowed.append([float(score) for score in np.minimum(scores + doubt, top)])
    return narrowed
