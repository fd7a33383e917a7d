"""The deal of a first-timer's round, in which they have seat 0 and the computer has seat 1."""

from games.rules import demon
from games.rules.demon import Round

# Chosen by simulation so that the round is short and meets every rule. `benchmarks.demon_practice` checks it.
SEED = "practice3071726"
DRAW = 3
RESERVE_SIZES = (5, 9)
STRENGTH = "easy"


def opening() -> Round:
    return demon.deal(SEED, 1, DRAW, RESERVE_SIZES)
