"""Chooses a plan for each option. Options often lead to the same ends, and each end is rated only once."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from games.fair.foresight import Planner, empty_ends, find_ends, look_ahead
from games.fair.frontier import ODDS, ODDS_SCALE, Frontier
from games.fair.network import Network
from games.fair.planning import Effort
from games.solver.position import Deal, Position, read_position, reserve_top

HOPELESS_MARGIN = 1.5  # in log odds behind the best end, at first sight
CLOSE = 0.12  # times √(p(1 − p)), behind the best end's chance p after one more reserve card
DEEP_SHARE = 0.7  # of the chance of an end that is rated two cards ahead; the rest is from one card ahead


class Foresight(NamedTuple):
    first: Effort  # to find an option's plans
    later: Effort  # for each card that could turn up
    ends: int  # how many of the best ends are rated one card ahead, beside each option's own best
    deep_ends: int  # how many of those may be rated two cards ahead


class Plan(NamedTuple):
    end: Position  # if there is no plan, where the option leads
    chance: float
    fallback: float  # the chance of the option's second-best plan


def best_plans(
    network: Network,
    deal: Deal,
    position: Position,
    starts: list[Position],
    frontier: Frontier,
    foresight: Foresight,
) -> list[Plan]:
    """`starts` are where the options lead.

    Looking past the next card puts an option that turns it up at once on equal terms with one that plans first.
    """
    known = deal._replace(reserve=np.zeros_like(deal.reserve))
    planner = Planner(network, known, deal.reserve[1 : position.reserve], frontier)
    rows, top, ends_of = empty_ends(foresight.ends), reserve_top(deal, position), []
    odds: dict[Position, float] = {}
    for start in starts:
        if start.reserve < position.reserve:
            ends_of.append([_tidy(start, deal.draw)])
        else:
            found = rows[: find_ends(planner, start, top, foresight.first, rows)].tolist()
            ends_of.append([_tidy(read_position(row, 0), deal.draw) for row in found])
            odds |= {end: row[ODDS] / ODDS_SCALE for end, row in zip(ends_of[-1], found, strict=True)}

    wanted = [*(ends[0] for ends in ends_of if ends), *_leading(odds, foresight.ends, HOPELESS_MARGIN)]
    chances = {end: look_ahead(planner, end, foresight.later, 1) for end in dict.fromkeys(wanted)}
    best = max(chances.values(), default=0.0)
    close = _leading(chances, foresight.deep_ends, CLOSE * sqrt(best * (1 - best)))
    if len({tuple(end in ends for ends in ends_of) for end in close}) > 1:  # else no choice turns on them yet
        chances = _deepened(planner, chances, close, foresight.later)
    return [_plan(start, ends, chances) for start, ends in zip(starts, ends_of, strict=True)]


def _tidy(end: Position, draw: int) -> Position:
    """After whole turns, the same cards come up as after none."""
    return end if end.turned % draw else end._replace(turned=0)


def _leading(values: dict[Position, float], most: int, margin: float) -> list[Position]:
    ranked = sorted(values, key=lambda end: -values[end])
    return [end for end in ranked[:most] if values[ranked[0]] - values[end] <= margin]


def _deepened(
    planner: Planner, chances: dict[Position, float], close: list[Position], effort: Effort
) -> dict[Position, float]:
    """The other ends rise or fall with these, so that all stay comparable."""
    deep = {
        end: DEEP_SHARE * look_ahead(planner, end, effort, 2) + (1 - DEEP_SHARE) * chances[end]
        for end in close
    }
    ratio = max(deep.values()) / (chances[close[0]] or 1)
    return {end: deep.get(end, ratio * chance) for end, chance in chances.items()}


def _plan(start: Position, ends: list[Position], chances: dict[Position, float]) -> Plan:
    ranked = sorted((end for end in ends if end in chances), key=lambda end: -chances[end])
    best, second, *_ = *(chances[end] for end in ranked), 0.0, 0.0
    return Plan(ranked[0] if ranked else start, best, second)
