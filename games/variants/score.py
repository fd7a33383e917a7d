"""How promising a state looks."""

from games.solver.cardset import BASE_CARDS, Cards, count, due_home, packing_on, shifted, suit_below
from games.solver.column import cards_in, first_cards, last_cards
from games.solver.compiled import jitable
from games.solver.position import reserve_top, turned_before
from games.variants.moves import position_of
from games.variants.runs import columns_needed, fitting, with_place
from games.variants.state import NO_LIMIT, Setup, State

FARTHEST = 6

_HEIGHT_BITS = tuple(sum(1 << card for card in range(52) if card // 2 % 13 >> bit & 1) for bit in range(4))


@jitable
def score_of(setup: Setup, state: State) -> int:
    weight, columns, top = setup.weights, state.columns, reserve_top(setup.deal, position_of(state))
    if setup.runs:
        cards, firsts = columns[0], columns[1]
        placed = with_place(cards, firsts, setup.any_colour)
        used = columns_needed(cards, setup.any_colour)
    else:
        cards, firsts, placed = cards_in(columns), first_cards(columns), packing_on(last_cards(columns))
        used = count(firsts)
    due = due_home(state.home)
    score = (
        weight[0] * count(state.home)
        + weight[1] * state.reserve
        + weight[2] * count(state.talon)
        + weight[3] * used
        + weight[4] * (used == 4)
        + weight[5] * _bridge(setup, state.talon, placed, top | firsts)
        + weight[6] * (min(FARTHEST, count(suit_below(top) & ~state.home)) if top else 0)
        + weight[7] * count(placed & ~state.home & ~cards)
        + weight[8] * count(cards & BASE_CARDS & ~shifted(placed, 1))
        + weight[9] * count(due & cards & ~shifted(placed, 1))
        + weight[10] * count(due & state.talon)
        + (weight[11] * _heights(cards) + weight[12] * _heights(state.home) + weight[13] * _heights(firsts))
        // 8
    )
    if state.redeals == NO_LIMIT:
        return int(score)

    # A talon card is in the way if a lower card of its suit is turned after it, or lies under it in the last pass.
    early = buried = waste = 0
    rest = state.talon
    while rest:
        card = rest & -rest
        rest ^= card
        before, lower = turned_before(setup.deal, card) & state.talon, suit_below(card)
        if count(before) < state.turned:
            waste |= card
            buried += lower & before != 0
        early += lower & ~state.home & ~before & ~cards != 0
    score += (
        weight[14] * state.redeals + weight[15] * early + weight[16] * state.redeals * count(state.talon) // 8
    )
    if state.redeals:
        return int(score + weight[17] * state.turned + weight[18] * count(due & waste))
    return int(
        score
        + weight[19] * state.turned
        + weight[20] * buried
        + weight[21] * _heights(waste) // 8
        + weight[22] * count(due & waste)
    )


@jitable
def _heights(cards: Cards) -> int:
    ones, twos, fours, eights = _HEIGHT_BITS
    return (
        count(cards & ones) + 2 * count(cards & twos) + 4 * count(cards & fours) + 8 * count(cards & eights)
    )


@jitable
def _bridge(setup: Setup, talon: Cards, placed: Cards, wanted: Cards) -> int:
    """How many talon cards must be packed before one of the wanted cards has a place."""
    for length in range(FARTHEST if wanted else 0):
        if placed & wanted:
            return length
        placed = fitting(placed & talon, setup.any_colour)
    return FARTHEST if wanted else 0
