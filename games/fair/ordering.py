"""The order in which the search of a shuffle tries positions and moves: the lowest cost first.

The costs use no face-down card. They were tuned to find wins in few nodes, on seeds that no benchmark uses.
"""

from games.solver.cardset import Cards, count, due_home, height_of, twins_of
from games.solver.column import last_kind, wraps
from games.solver.compiled import jitable
from games.solver.move_ordering import bridge_length, run_home
from games.solver.position import GAP, HOME, Deal, Move, Position, card_of, place_of, waste_size


@jitable
def position_cost(position: Position, moves: int) -> int:
    cost = 224 * position.reserve + 6 * count(position.talon) - 5 * count(position.home) + 30 * min(moves, 5)
    for column in position.columns:
        cost += 105 * wraps(column) - (7 * (last_kind(column) % 13) >> 1)
    return cost


@jitable
def move_cost(deal: Deal, position: Position, move: Move, top: Cards, blockers: Cards) -> int:
    """The blockers are the cards that turn up a reserve card when they move: its top and each column's first."""
    card, place = card_of(move), place_of(move)
    height, cost = height_of(card), 0
    if card & position.talon and deal.draw > 1:
        size = waste_size(deal, position, card)
        cost = 4 * size - (41 if size == count(position.talon) else 0 if deal.taps >> size & 1 else 22)
    if place == GAP:
        return cost + 292 + 2 * height
    if place == HOME:
        cost += 10 * height
        if card & blockers:
            return cost - (80 if card == top else 6)
        cost += 50 + 3 * height if card & position.talon else 129
        return cost + 23 * min(run_home(position, card, blockers), 4)
    cost += 207 * (height == 12)  # covering a base card can lead to a dead column
    cost += 61 * (card & due_home(position.home) != 0) - 50 * (twins_of(card) & position.home != 0)
    if card & blockers:
        return cost + height + (94 if card == top else 50)
    return cost + 233 + 55 * min(bridge_length(position, card, blockers), 6)
