"""Turns a score into a chance: how often the fair player has gone on to win from such a score.

`scripts/coach/fit_chances.py` writes the curves. Each is a list of [score, chance] points, joined by straight lines.
Under other rules than classic, the score itself serves as a rough chance.
"""

import json
from bisect import bisect_left
from functools import cache
from pathlib import Path

from games.rules.rule_sets import RuleSet
from games.solver.answer import Verdict

UNDECIDED_CHANCE = 0.3  # once every card is known, of an option that the solver cannot decide
CURVES = Path(__file__).parent / "data" / "chances.json"
# A draw has one curve for each of these stages. The number is the largest reserve in the stage.
STAGES = (6, 10, 13)

Curve = list[list[float]]


@cache
def _curves() -> dict[str, list[Curve]]:
    curves: dict[str, list[Curve]] = json.loads(CURVES.read_text())
    return curves


def stage_of(reserve: int) -> int:
    return bisect_left(STAGES, reserve)


def chance_for(score: float, draw: int, reserve: int) -> float:
    curve = _curves()[str(draw)][stage_of(reserve)]
    index = min(max(bisect_left(curve, [score]), 1), len(curve) - 1)
    (low, low_chance), (high, high_chance) = curve[index - 1], curve[index]
    return round(low_chance + (high_chance - low_chance) * (min(score, high) - low) / (high - low), 3)


def is_calibrated(rules: RuleSet) -> bool:
    """Whether the benchmarks find its chances true. The others only rank moves, and are never shown as percentages."""
    return rules.is_classic


def chance_of_verdict(verdict: Verdict, undecided: float) -> float:
    return {"winnable": 1.0, "lost": 0.0}.get(verdict, undecided)


def rescaled(chances: list[float], top: float, best: float) -> list[float]:
    """Scale the chances so that `top` becomes `best`, and none is higher."""
    return [round(best * min(1.0, chance / top), 3) if top else best for chance in chances]
