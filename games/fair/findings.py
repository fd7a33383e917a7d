"""What the fair player's jobs return, and how a choice is graded."""

from enum import StrEnum, auto
from math import hypot, sqrt
from typing import NamedTuple

from games.fair.faults import Fault, Flaw
from games.fair.options import Option, Rated
from games.fair.purposes import Purpose
from games.rules.moves import Move

# Raise this when a change makes stored analyses out of date. They are worked out again when next read.
METHOD = 4

PENALTY_PER_LOSS = 4  # so a choice that loses 25 points of chance gets the full penalty


class Explained(NamedTuple):
    option: Option
    chance: float
    reason: Purpose | Fault


class FairestWin(NamedTuple):
    line: tuple[Move, ...]
    chance: float  # of its first option
    peeked: bool  # whether the face-down cards ruled out the best option, and this one is rated clearly lower


class Grade(StrEnum):
    FORCED = auto()
    BEST = auto()
    GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()


# The least loss of chance that earns each grade.
LEAST_LOSS = {Grade.BLUNDER: 0.20, Grade.MISTAKE: 0.10, Grade.INACCURACY: 0.05}


def grade_for(loss: float) -> Grade:
    return next((grade for grade, least in LEAST_LOSS.items() if round(loss, 3) >= least), Grade.GOOD)


def is_noticeable(loss: float) -> bool:
    return grade_for(loss) != Grade.GOOD


class Choice(NamedTuple):
    """A card move, or a run of stock turns. `best` and `options` are for the table before the move at `at`."""

    at: int  # its index in the line
    number: int  # of the card move, from 1; for stock turns, of the one that would follow
    chance: float
    played: float
    best: Option
    grade: Grade
    purpose: Purpose
    fault: Fault | None
    options: list[Rated]  # only with a fault
    mattered: bool  # whether some option was noticeably worse than the best
    turned_up: str | None = None
    luck: float = 0.0
    dead_end: Fault | None = None  # what the fault leads to
    unseen: str | None = None  # a stock card that shows the fault, and that the player had never turned up

    @property
    def reason(self) -> Purpose | Fault:
        return self.fault or self.purpose

    @property
    def passed_card(self) -> str | None:
        """For stock turns, the card that they put out of reach."""
        return (
            self.fault.card
            if self.fault and self.fault.flaw in (Flaw.TURNS_PAST, Flaw.LEAVES_BEHIND)
            else None
        )

    @property
    def loss(self) -> float:
        return self.chance - self.played


class Findings(NamedTuple):
    choices: list[Choice]
    passes: list[Choice]  # runs of stock turns that put a needed card out of reach
    chance: float  # of the last table

    @property
    def faulty(self) -> list[Choice]:
        return [choice for choice in (*self.choices, *self.passes) if choice.fault]

    @property
    def scored(self) -> list[Choice]:
        return [choice for choice in (*self.choices, *self.passes) if choice.mattered]

    @property
    def accuracy(self) -> float:
        """100 less the root mean square of the penalties, so that many easy choices do not hide one blunder."""
        penalties = [min(1.0, PENALTY_PER_LOSS * choice.loss) for choice in self.scored]
        return round(100 - 100 * hypot(*penalties) / sqrt(len(penalties)), 1) if penalties else 100.0
