"""Turns the chance that a player gave away, as a share of the chance at stake, into a win rate and its interval.

`scripts/coach/fit_strength.py` writes the curve.
"""

from collections.abc import Sequence
from functools import cache
from math import sqrt
from pathlib import Path
from statistics import NormalDist
from typing import NamedTuple

import msgspec

CURVE = Path(__file__).parent.parent / "data" / "strength.json"
COACH_WIN_RATE = 0.568  # at draw 3, from benchmarks/fair.py
LEAST_WIN_RATE = 0.01  # random moves win about this often
FEWEST_GAMES, GAMES_USED = 5, 20
LEAST_STAKE = 4.0  # of all the games together. With less, they held almost no real choice.
INSIDE = 0.9  # how often the interval must hold the true rate
ERRORS_EACH_WAY = NormalDist().inv_cdf((1 + INSIDE) / 2)


class Sums(NamedTuple):
    """Over the choices of one game."""

    draw: int
    given: float
    stake: float


class Curve(msgspec.Struct):
    """The win rate's square root is `top` less the root of slope × share. The errors are of the win rate's root."""

    top: float
    slopes: dict[int, float]  # by draw
    noise: float  # the standard error at a stake of 1, which more games shrink
    style: dict[int, float]  # by draw: the standard error from a player's habits, which they do not


class Estimate(NamedTuple):
    win_rate: float
    low: float
    high: float


@cache
def shipped_curve() -> Curve:
    return msgspec.json.decode(CURVE.read_bytes(), type=Curve)


def estimate(games: Sequence[Sums], curve: Curve | None = None) -> Estimate | None:
    """Return None if the games say too little. The coach cannot recognise better play than its own."""
    curve, stake = curve or shipped_curve(), sum(game.stake for game in games)
    if len(games) < FEWEST_GAMES or stake < LEAST_STAKE:
        return None
    fall = sqrt(sum(curve.slopes[game.draw] * game.given for game in games) / stake)
    win_rate = min(COACH_WIN_RATE, max(sqrt(LEAST_WIN_RATE), curve.top - fall) ** 2)
    style = sum(curve.style[game.draw] * game.stake for game in games) / stake
    margin = ERRORS_EACH_WAY * sqrt(style**2 + curve.noise**2 / stake)
    return Estimate(win_rate, max(0.0, sqrt(win_rate) - margin) ** 2, min(1.0, sqrt(win_rate) + margin) ** 2)
