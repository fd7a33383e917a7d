"""A short best-first search for a win on one shuffle. It finds easy wins sooner than the solver, and proves less."""

from games.fair.frontier import NODE_BITS, Frontier, forget_seen, is_new, keep, pop, position_of, push
from games.fair.ordering import move_cost, position_cost
from games.solver.column import first_cards
from games.solver.compiled import jitable
from games.solver.deadlock import is_deadlocked
from games.solver.moves import list_moves
from games.solver.position import MOVE_BITS, Deal, Position, after, reserve_top
from games.solver.stack import LOST, UNDECIDED, WON

_NOISE = 150  # the most that luck adds to a move's cost


@jitable
def search_shuffle(
    deal: Deal, position: Position, frontier: Frontier, budget: int, luck: int
) -> tuple[int, int]:
    """Return the outcome and the node count. WON means that the reserve is gone and the rest is nearly sure.

    `luck` varies the order of the moves, so that the search does not miss the same idea on every shuffle.
    """
    forget_seen(frontier)
    nodes = queued = 0
    while True:
        listed = list_moves(deal, position, frontier.moves)
        while listed == 1:  # no choice, so no node
            position = after(deal, position, int(frontier.moves[0]))
            listed = list_moves(deal, position, frontier.moves)
        if (not listed or is_new(frontier, position)) and not is_deadlocked(position.columns):
            if not position.reserve and (deal.draw == 1 or min(position.columns) == 0):
                return WON, nodes
            keep(frontier, nodes, position, -1)
            top, shared = reserve_top(deal, position), position_cost(position, listed)
            blockers = top | first_cards(position.columns)
            for index in range(listed):
                move = int(frontier.moves[index])
                noise = ((move + luck) * (luck | 1) * 0x2545F4914F6CDD1D >> 40 & 255) * _NOISE >> 8
                cost = shared + move_cost(deal, position, move, top, blockers) + noise
                push(frontier.queue, queued + index, ((cost << NODE_BITS) - nodes << MOVE_BITS) + move)
            nodes, queued = nodes + 1, queued + listed
        if not queued:
            return LOST, nodes
        if nodes >= budget:
            return UNDECIDED, nodes
        item, queued = pop(frontier.queue, queued), queued - 1
        parent = position_of(frontier, -(item >> MOVE_BITS) & (1 << NODE_BITS) - 1)
        position = after(deal, parent, item & (1 << MOVE_BITS) - 1)
