"""A puzzle's solution: every option with its chance, and the rule that makes one right or wrong."""

from typing import NamedTuple

from games.fair.faults import Fault
from games.fair.findings import LEAST_LOSS, Grade
from games.fair.options import Option
from games.rules.table import Table

LEAST_GAP = 0.25  # between the chances of the best option and of any wrong one
OWN_GAP = LEAST_LOSS[Grade.MISTAKE]  # in a puzzle from a blunder, wrong is what the review calls a mistake


class Outcome(NamedTuple):
    option: Option
    chance: float
    sequel: tuple[Option, ...] = ()  # after a right option, the moves that show why


class Reviewed(NamedTuple):
    """A blunder, and the reason that its review gave."""

    option: Option
    fault: Fault


class Solution(NamedTuple):
    outcomes: list[Outcome]  # best first
    gap: float = LEAST_GAP
    reviewed: Reviewed | None = None  # only if the puzzles' own checks find no reason

    @property
    def best(self) -> Outcome:
        return self.outcomes[0]

    @property
    def right(self) -> list[Outcome]:
        return [each for each in self.outcomes if round(self.best.chance - each.chance, 3) < self.gap]

    @property
    def wrong(self) -> list[Outcome]:
        return self.outcomes[len(self.right) :]

    def is_clear(self, within: float, gap: float = LEAST_GAP) -> bool:
        """Whether some option is wrong, each right one is `within` of the best, and each wrong one `gap` below it."""
        losses = [round(self.best.chance - each.chance, 3) for each in self.outcomes]
        return losses[-1] >= gap and all(loss < within or loss >= gap for loss in losses)

    def outcome_of(self, table: Table, option: Option) -> Outcome:
        """Any gap, and any number of passes through the stock, come to the same thing."""
        return next(each for each in self.outcomes if each.option.effect(table) == option.effect(table))
