"""Finds the best way to turn up the next reserve card, as the network judges it. No face-down card is used."""

from typing import NamedTuple

from games.fair.frontier import (
    NODE_BITS,
    ODDS,
    ODDS_SCALE,
    Frontier,
    forget_seen,
    is_new,
    keep,
    pop,
    position_of,
    push,
)
from games.fair.network import Network, estimate
from games.solver.compiled import jitable
from games.solver.deadlock import is_deadlocked
from games.solver.moves import MOST_MOVES, list_moves
from games.solver.position import Deal, Position, after

NO_PLAN = -1
MOST_POSITIONS = 600
_SCALE = 1024  # the queue holds log odds as whole numbers


class Effort(NamedTuple):
    """When a search that has a plan stops."""

    patience: int  # after trying the moves of this many positions
    margin: float  # or when no open position comes this near to the plan, in log odds


@jitable
def best_plan(
    network: Network, known: Deal, position: Position, frontier: Frontier, effort: Effort
) -> tuple[int, float, int]:
    """Return the node at which the best plan ends, its log odds, and the number of nodes in `frontier`.

    `known` has only the reserve's top card.
    """
    patience, margin = effort
    forget_seen(frontier)
    keep(frontier, 0, position, -1)
    reserve, node, nodes, queued, best, best_odds = position.reserve, 0, 1, 0, NO_PLAN, 0.0
    while True:
        for index in range(list_moves(known, position, frontier.moves)):
            following = after(known, position, int(frontier.moves[index]))
            if not is_new(frontier, following) or is_deadlocked(following.columns):
                continue
            odds = estimate(network, known, following)
            keep(frontier, nodes, following, node)
            frontier.positions[nodes, ODDS] = int(odds * ODDS_SCALE)
            if following.reserve == reserve:
                push(frontier.queue, queued, int(-odds * _SCALE) << NODE_BITS | nodes)
                queued += 1
            elif best == NO_PLAN or odds > best_odds:
                best, best_odds = nodes, odds
            nodes += 1
        patience -= 1
        if not queued or nodes + MOST_MOVES > MOST_POSITIONS:
            return best, best_odds, nodes
        item = pop(frontier.queue, queued)
        if best != NO_PLAN and (patience <= 0 or -(item >> NODE_BITS) / _SCALE + margin < best_odds):
            return best, best_odds, nodes
        node, queued = item & (1 << NODE_BITS) - 1, queued - 1
        position = position_of(frontier, node)
