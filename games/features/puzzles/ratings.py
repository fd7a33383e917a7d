"""Elo ratings for players and puzzles. An answer is a game between the two."""

import math

FIRST_RATING = 900.0
# A rating's largest change from one answer starts at the first figure, and falls towards the second.
PLAYER_STEPS = (160.0, 24.0)
PUZZLE_STEPS = (48.0, 8.0)
HALF_WAY_ANSWERS = 8


def expected(player: float, puzzle: float) -> float:
    """The chance that the player solves the puzzle."""
    return 1 / (1 + math.pow(10, (puzzle - player) / 400))


def player_change(player: float, answers: int, puzzle: float, solved: bool) -> float:
    """`answers` is how many the player has given before."""
    return _step(PLAYER_STEPS, answers) * (solved - expected(player, puzzle))


def puzzle_change(puzzle: float, answers: int, player: float, solved: bool) -> float:
    """`answers` is how many the puzzle has had before."""
    return _step(PUZZLE_STEPS, answers) * (expected(player, puzzle) - solved)


def _step(steps: tuple[float, float], answers: int) -> float:
    first, last = steps
    return last + (first - last) * HALF_WAY_ANSWERS / (HALF_WAY_ANSWERS + answers)
