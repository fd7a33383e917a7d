"""Gives each move of the real game a priority."""

from games.solver.cardset import (
    BASE_CARDS,
    Cards,
    between,
    count,
    due_home,
    height_of,
    kind_of,
    suit_below,
    with_twins,
)
from games.solver.column import first_cards, last_cards
from games.solver.compiled import jitable
from games.solver.moves import list_moves
from games.solver.position import (
    GAP,
    HOME,
    Deal,
    Position,
    card_of,
    place_of,
    reserve_top,
    taps_to,
    waste_size,
)
from games.solver.stack import SearchStack, add_move
from games.solver.transpositions import scramble


@jitable
def add_moves(deal: Deal, position: Position, stack: SearchStack, depth: int, shuffle: int) -> None:
    """Add every useful move, in order. A non-zero `shuffle` varies the order."""
    moves = stack.moves[depth]
    listed = list_moves(deal, position, moves)
    if listed == 1:
        stack.untried[depth] = 1
        return
    for index in range(listed):  # sorts the row in place
        move = int(moves[index])
        priority = _priority(deal, position, card_of(move), place_of(move))
        add_move(stack, depth, move, priority + (scramble(shuffle ^ move) & 255 if shuffle else 0))


@jitable
def _priority(deal: Deal, position: Position, card: Cards, place: int) -> int:
    """Clearing the reserve usually wins, so moves that take a reserve card, or prepare to, come first.

    The weights were tuned to minimise the node count, on seeds that the benchmark does not use.
    """
    top = reserve_top(deal, position)
    blockers = top | first_cards(position.columns)
    height = height_of(card)
    priority = -taps_to(deal, position, card)
    if card & position.talon and deal.draw > 1:
        priority -= waste_size(deal, position, card)  # an early card regroups more of the stock
    if place == GAP:
        return priority - 90 + 14 * height
    if place == HOME:
        priority -= 3 * height
        if card & blockers or not top:
            return priority + 790
        least = 660 if card & position.talon else 420
        return priority + max(least, 800 - 40 * run_home(position, card, blockers))
    if 1 << place & BASE_CARDS:
        priority -= 300  # covering a base card can lead to a dead column
    if card & due_home(position.home):
        priority -= 100
    if card & blockers:
        return priority + (800 if card == top else 750)
    return priority + max(200, 600 - 50 * bridge_length(position, card, blockers))


@jitable
def run_home(position: Position, card: Cards, blockers: Cards) -> int:
    """How many more cards must go home after this one to free a blocker: the reserve's top or a column's first card."""
    shortest = 13
    while blockers:
        ahead = suit_below(blockers) & ~position.home
        if ahead & card and not ahead & ~(position.talon | last_cards(position.columns)):
            shortest = min(shortest, count(ahead) - 1)
        blockers &= blockers - 1
    return shortest


@jitable
def bridge_length(position: Position, card: Cards, blockers: Cards) -> int:
    """How many more talon cards must be packed on this one before a blocker can be packed on them."""
    shortest = 13
    while blockers:
        bridge = between(kind_of(blockers), kind_of(card))
        if not bridge & ~with_twins(position.talon):
            shortest = min(shortest, count(bridge) // 2)
        blockers &= blockers - 1
    return shortest
