"""The moves of the search. As in classic, turns of the stock are part of the move that they lead to.

With runs, so is any moving of runs, and a move's place is only HOME or COLUMN.
"""

from games.solver.cardset import (
    BASE_CARDS,
    EVERY_CARD,
    KINDS,
    SUIT_STEP,
    Cards,
    Words,
    count,
    due_home,
    holders_of,
    number_of,
    packing_on,
    shifted,
)
from games.solver.column import column_holding, first_cards, last_card, last_cards, share_a_kind
from games.solver.compiled import jitable
from games.solver.position import (
    GAP,
    HOME,
    Move,
    Position,
    after,
    card_of,
    move_of,
    place_of,
    reach_from,
    reserve_top,
    safe_cards,
    waste_size,
)
from games.variants.runs import columns_needed, with_place
from games.variants.state import NO_LIMIT, Setup, State

COLUMN = GAP


@jitable
def position_of(state: State) -> Position:
    return Position(state.columns, state.home, state.talon, state.reserve, state.turned, 0, 0)


@jitable
def _this_pass(setup: Setup, state: State) -> int:
    """A bit for each size that the waste can have before it is turned over."""
    return setup.deal.taps << state.turned | 1 << count(state.talon)


@jitable
def within_reach(setup: Setup, state: State) -> Cards:
    """The cards that turning can bring to the top of the waste."""
    if setup.deal.draw == 1 and state.redeals:
        return state.talon
    sizes = (
        reach_from(setup.deal, count(state.talon), state.turned)
        if state.redeals
        else _this_pass(setup, state)
    )
    cards = 0
    for card in setup.order:
        present = card & state.talon != 0
        sizes >>= present
        cards |= card & state.talon & -(sizes & 1)
    return cards


@jitable
def has_gap(setup: Setup, state: State) -> bool:
    """With runs, whether joining columns can make one."""
    if not setup.runs:
        return min(state.columns) == 0
    return not state.columns[1] and columns_needed(state.columns[0], setup.any_colour) < 4


@jitable
def safe_card(setup: Setup, state: State) -> Cards:
    """A card that can go home at no cost, or 0."""
    if setup.runs:
        needless = ~holders_of(EVERY_CARD & ~state.home)
        if setup.any_colour:
            needless &= shifted(needless & EVERY_CARD, 13)
        if setup.from_foundation:  # the cards that could come back onto it must be needless too
            needless &= ~holders_of(holders_of(EVERY_CARD & ~state.home) & ~BASE_CARDS)
        safe, exposed = due_home(state.home) & needless, state.columns[0]
    else:
        safe, exposed = safe_cards(position_of(state)), last_cards(state.columns)
    on_table = safe & (exposed | reserve_top(setup.deal, position_of(state)))
    if on_table:
        return 1 << number_of(on_table)
    in_talon = safe & state.talon
    while in_talon and setup.deal.draw == 1:
        card = 1 << number_of(in_talon)
        if state.redeals == NO_LIMIT or waste_size(setup.deal, position_of(state), card) == state.turned:
            return card
        in_talon ^= card
    return 0


@jitable
def list_moves(setup: Setup, state: State, moves: Words) -> int:
    """Write every move to `moves`, and return how many there are."""
    talon, top = within_reach(setup, state), reserve_top(setup.deal, position_of(state))
    due, columns, gap = due_home(state.home), state.columns, has_gap(setup, state)
    if setup.runs:
        cards, firsts = columns[0], columns[1]
        placed = with_place(cards, firsts, setup.any_colour)
        exposed = cards if gap else cards & shifted(placed, 1)
        movable = talon | top | firsts
        if setup.from_foundation:
            covered = shifted(state.home & ~BASE_CARDS, KINDS - SUIT_STEP)
            movable |= state.home & ~covered & ~BASE_CARDS
        listed = _add(moves, 0, due & (exposed | top | talon), HOME)
        return _add(moves, listed, movable if gap else movable & placed, COLUMN)

    listed = _add(moves, 0, due & (last_cards(columns) | top | talon), HOME)
    for column in columns:
        cards = packing_on(last_card(column)) & (talon | top | first_cards(columns))
        while cards:
            card = cards & -cards
            cards ^= card
            source = column_holding(columns, card)
            if not share_a_kind(columns[source] if source >= 0 else card, column):
                listed = _add(moves, listed, card, number_of(last_card(column)))
    return _add(moves, listed, talon if gap else 0, GAP)


@jitable
def _add(moves: Words, listed: int, cards: Cards, place: int) -> int:
    while cards:
        moves[listed] = move_of(cards, place)
        listed += 1
        cards &= cards - 1
    return listed


@jitable
def state_after(setup: Setup, state: State, move: Move) -> State:
    columns, home, talon, reserve, turned, redeals = state
    card = card_of(move)
    if card & talon:
        turned = waste_size(setup.deal, position_of(state), card) - 1
        redeals -= redeals > 0 and not _this_pass(setup, state) >> turned + 1 & 1
        talon ^= card
    if not setup.runs:
        position = after(setup.deal, position_of(state), move)
        return State(position.columns, position.home, talon, position.reserve, turned, redeals)

    cards, firsts, top = columns[0], columns[1], reserve_top(setup.deal, position_of(state))
    cards, home = (cards & ~card, home | card) if place_of(move) == HOME else (cards | card, home & ~card)
    reserve -= card & (top | firsts) != 0
    if card & firsts:
        cards, firsts = cards | top, firsts ^ card | top
    return State((cards, firsts if reserve else 0, 0, 0), home, talon, reserve, turned, redeals)


@jitable
def settled(setup: Setup, state: State) -> State:
    """The state once every safe card has gone home."""
    while True:
        card = safe_card(setup, state)
        if not card:
            return state
        state = state_after(setup, state, move_of(card, HOME))
