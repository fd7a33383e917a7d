"""Rates the end of a plan by planning on for each card that could turn up there. No face-down card's place is used.

An *end* is the position just after a reserve card has left, before the next is seen.
"""

from typing import NamedTuple

import numpy as np

from games.fair.frontier import ODDS, ODDS_SCALE, ROW_WORDS, Frontier
from games.fair.network import Network, chance_of
from games.fair.planning import Effort, best_plan
from games.solver.cardset import Cards, Words
from games.solver.compiled import compiled, jitable
from games.solver.position import Deal, Position, read_position

GLANCE_PATIENCE, GLANCE_MARGIN = 12, 0.2  # for the second card, of which there are many
RIVAL_MARGIN = (
    0.3  # in log odds. When looking two cards ahead, a card's second-best plan counts if it is this close.
)


class Planner(NamedTuple):
    network: Network
    known: Deal  # its reserve holds only the card that is supposed to be on top
    hidden: Words  # the face-down cards, sorted
    frontier: Frontier


def empty_ends(rows: int) -> Words:
    return np.zeros((rows, ROW_WORDS), np.int64)


@compiled
def find_ends(planner: Planner, position: Position, top: Cards, effort: Effort, ends: Words) -> int:
    """Fill `ends` with the frontier's rows for the best plans' ends, best first. Return how many there are."""
    network, known, _, frontier = planner
    known.reserve[position.reserve - 1], known.reserve[position.reserve] = 0, top
    _, _, nodes = best_plan(network, known, position, frontier, effort)
    return _copy_best(frontier.positions, nodes, position.reserve, ends)


@jitable
def _copy_best(rows: Words, nodes: int, reserve: int, ends: Words) -> int:
    found = 0
    for node in range(1, nodes):
        odds = rows[node, ODDS]
        if read_position(rows[node], 0).reserve < reserve and (found < len(ends) or odds > ends[-1, ODDS]):
            found = min(found + 1, len(ends))
            place = found - 1
            while place and ends[place - 1, ODDS] < odds:
                _copy(ends[place - 1], ends[place])
                place -= 1
            _copy(rows[node], ends[place])
    return found


@jitable
def _copy(source: Words, target: Words) -> None:
    for word in range(ROW_WORDS):
        target[word] = source[word]


@compiled
def look_ahead(planner: Planner, end: Position, effort: Effort, cards: int) -> float:
    """The mean chance after the best plans for the next reserve card, or for the next two."""
    best, rivals = np.zeros((1, ROW_WORDS), np.int64), np.zeros((2, ROW_WORDS), np.int64)
    if cards == 1:
        return _after_next(planner, end, 0, effort, best)
    total, glance = 0.0, Effort(GLANCE_PATIENCE, GLANCE_MARGIN)
    for card in planner.hidden:
        chance = 0.0
        for index in range(find_ends(planner, end, card, effort, rivals)):
            if rivals[0, ODDS] - rivals[index, ODDS] <= RIVAL_MARGIN * ODDS_SCALE:
                chance = max(
                    chance, _after_next(planner, read_position(rivals[index], 0), card, glance, best)
                )
        total += chance
    return total / end.reserve


@jitable
def _after_next(planner: Planner, end: Position, gone: Cards, effort: Effort, best: Words) -> float:
    total = 0.0
    for card in planner.hidden:
        if card != gone and find_ends(planner, end, card, effort, best):
            total += chance_of(best[0, ODDS] / ODDS_SCALE)
    return total / end.reserve
