"""How hard a deal is."""

from enum import StrEnum


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


# The least and the most often that the casual simulated player wins such a deal.
WIN_RATES: dict[str, tuple[float, float]] = {
    Difficulty.EASY: (0.60, 1.00),
    Difficulty.MEDIUM: (0.25, 0.50),
    Difficulty.HARD: (0.03, 0.15),
}
