"""Generates the moves to try in the real game, and gives each a priority."""

from games.solver.cardset import (
    BASE_CARDS,
    KINDS,
    Cards,
    between,
    count,
    due_home,
    kind_of,
    number_of,
    shifted,
    suit_below,
    with_twins,
)
from games.solver.column import column_holding, first_cards, last_card, last_cards, share_a_kind
from games.solver.compiled import jitable
from games.solver.position import (
    GAP,
    HOME,
    Deal,
    Position,
    move_of,
    reserve_top,
    safe_cards,
    taps_to,
    waste_size,
)
from games.solver.stack import SearchStack, add_move, set_only_move
from games.solver.transpositions import scramble


@jitable
def add_moves(deal: Deal, position: Position, stack: SearchStack, depth: int, shuffle: int) -> None:
    """Add every useful move, or only a safe move if there is one. A non-zero `shuffle` varies the order."""
    columns, top = position.columns, reserve_top(deal, position)
    exposed = top | last_cards(columns)
    safe = safe_cards(position) & (exposed | position.talon if deal.draw == 1 else exposed)
    if safe:
        set_only_move(stack, depth, move_of(safe, HOME))
        return

    movable = top | first_cards(columns) | position.talon
    gap_offered = False
    for target in range(-1, 4):
        if target < 0:
            place, cards = HOME, due_home(position.home) & (exposed | position.talon)
        elif columns[target]:
            last = last_card(columns[target])
            place, cards = (
                number_of(last),
                shifted(with_twins(last & ~deal.no_packing_on), KINDS - 1) & movable,
            )
        else:
            place, cards = GAP, 0 if gap_offered else position.talon
            gap_offered = True
        while cards:
            card = cards & -cards
            cards ^= card
            if card & position.talon and not position.reach >> waste_size(deal, position, card) & 1:
                continue
            source = column_holding(columns, card)
            if target >= 0 and share_a_kind(columns[source] if source >= 0 else card, columns[target]):
                continue
            move = move_of(card, place)
            priority = _priority(deal, position, card, place)
            if shuffle:
                priority += scramble(shuffle ^ move) & 255
            add_move(stack, depth, move, priority)


@jitable
def _priority(deal: Deal, position: Position, card: Cards, place: int) -> int:
    """Clearing the reserve usually wins, so moves that take a reserve card, or prepare to, come first.

    The weights were tuned to minimise the node count, on seeds that the benchmark does not use.
    """
    top = reserve_top(deal, position)
    blockers = top | first_cards(position.columns)
    height = count(suit_below(card))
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
        return priority + max(least, 800 - 40 * _run_home(position, card, blockers))
    if 1 << place & BASE_CARDS:
        priority -= 300  # covering a base card can lead to a dead column
    if card & due_home(position.home):
        priority -= 100
    if card & blockers:
        return priority + (800 if card == top else 750)
    return priority + max(200, 600 - 50 * _bridge(position, card, blockers))


@jitable
def _run_home(position: Position, card: Cards, blockers: Cards) -> int:
    """How many more cards must go home after this one to free a blocker: the reserve's top or a column's first card."""
    shortest = 13
    while blockers:
        ahead = suit_below(blockers) & ~position.home
        if ahead & card and not ahead & ~(position.talon | last_cards(position.columns)):
            shortest = min(shortest, count(ahead) - 1)
        blockers &= blockers - 1
    return shortest


@jitable
def _bridge(position: Position, card: Cards, blockers: Cards) -> int:
    """How many more talon cards must be packed on this one before a blocker can be packed on them."""
    shortest = 13
    while blockers:
        bridge = between(kind_of(blockers), kind_of(card))
        if not bridge & ~with_twins(position.talon):
            shortest = min(shortest, count(bridge) // 2)
        blockers &= blockers - 1
    return shortest
