"""The careful player turns through the stock once to learn its order, and then looks a few card moves ahead.

When an imagined move would turn up a reserve card, that card stays unknown, so nothing is built on it.
"""

from games.bots.options import (
    FOUNDATION,
    NO_OPTION,
    RESERVE,
    WASTE,
    Option,
    after_option,
    option_of,
    pile_at,
    source_pile,
    taps_of,
    targets,
)
from games.bots.rng import random_percent
from games.solver.cardset import BASE_CARDS, ONE_SUIT, Words, count, due_home, number_of, packing_on
from games.solver.column import Column, column_of_one, last_card, last_cards, without_last, wraps
from games.solver.compiled import jitable
from games.solver.position import (
    Deal,
    Position,
    gaps_in,
    read_position,
    reserve_top,
    taps_to,
    waste_size,
    write_position,
)
from games.solver.stack import insert_sorted

MOST_OPTIONS = 256
PLAN_WORDS = 10  # a position's nine numbers, and a bit for each column that holds an unknown card

# The weights of a position's score. A random number from 0 to 99 is added, which decides between close options.
CARD_HOME = 200
LOWEST_FOUNDATION = 400  # per card on it: foundations that rise evenly leave cards to build on
RESERVE_CARD = -900
TALON_CARD = -200
COLUMN_IN_USE = -300
DEAD_COLUMN = -20_000
COVERED_BASE_CARD = -600
TAP = -6
LATER_MOVE = -30  # prefers the shorter of two ways to the same position
WORST_SCORE = -(10**9)


@jitable
def evaluate(position: Position, unknown: int) -> int:
    lowest = 13
    for suit in range(4):
        lowest = min(lowest, count(position.home & ONE_SUIT << suit))
    total = CARD_HOME * count(position.home) + LOWEST_FOUNDATION * lowest
    total += RESERVE_CARD * position.reserve + TALON_CARD * count(position.talon)
    total += COLUMN_IN_USE * (4 - count(gaps_in(position) & ~unknown))
    for index in range(4):
        if wraps(position.columns[index]):
            total += _cost_of_wrap(position.columns[index])
    return total


@jitable
def _cost_of_wrap(column: Column) -> int:
    """Walk from the last card to the first. Only past a base card can a card cover a lower card of its own suit."""
    total = suits_above = wrapped = 0
    while column:
        card = last_card(column)
        suit = 1 << number_of(card) % 4
        if card & BASE_CARDS and suits_above:
            wrapped = suits_above
            total += COVERED_BASE_CARD
        if wrapped & suit:
            total += DEAD_COLUMN
        suits_above |= suit
        column = without_last(column)
    return total


@jitable
def list_options(deal: Deal, position: Position, unknown: int, options: Words) -> int:
    """Fill `options` with the card moves that are legal now or after turning the stock. Return how many there are."""
    size = 0
    for source in range(WASTE):
        pile = pile_at(position, source, reserve_top(deal, position), 0)
        size = _add(options, size, position, pile, source, targets(position, pile), 0)
    gaps = gaps_in(position) & ~unknown
    first_gap = gaps & -gaps
    fitting = due_home(position.home) | packing_on(last_cards(position.columns))
    cards = position.talon if gaps else position.talon & fitting
    while cards:
        card = cards & -cards
        cards ^= card
        if position.reach >> waste_size(deal, position, card) & 1:
            pile = column_of_one(card)
            # The player looks along the columns from the left, and stops at the first gap.
            open_to = targets(position, pile) & (first_gap - 1 | 1 << FOUNDATION) | first_gap
            size = _add(options, size, position, pile, WASTE, open_to, taps_to(deal, position, card))
    return size


@jitable
def _add(
    options: Words, size: int, position: Position, pile: Column, source: int, open_to: int, taps: int
) -> int:
    """Add an option for each target, and keep the list sorted. Return its new size."""
    for target in range(FOUNDATION + 1):
        if open_to >> target & 1:
            insert_sorted(options, size, option_of(position, pile, source, target, taps))
            size += 1
    return size


@jitable
def careful_option(known: Deal, position: Position, plan: Words, options: Words, rng: Words) -> Option:
    """Return the first option on the way to the best position within reach. `known` has 0 for each face-down card.

    Row n of `plan` holds the position after n imagined moves, so its length sets the lookahead. Row n of `options`
    holds the options still to try there, and its last item says how many there are.
    """
    choice, best = NO_OPTION, WORST_SCORE
    first_option = bias = depth = 0
    _imagine(known, position, 0, plan[0], options[0])
    while depth >= 0:
        if options[depth, -1] == 0:
            depth -= 1
            continue
        options[depth, -1] -= 1
        option = options[depth, options[depth, -1]]
        if depth == 0:
            first_option, bias = option, random_percent(rng) + TAP * taps_of(option)
        before, unknown = read_position(plan[depth], 0), plan[depth, 9]
        imagined, source = after_option(known, before, option), source_pile(option)
        if source < RESERVE and before.reserve and not imagined.columns[source]:
            unknown |= 1 << source
        value = evaluate(imagined, unknown) + LATER_MOVE * depth + bias
        if value > best:
            choice, best = first_option, value
        if depth + 1 < len(plan):
            depth += 1
            _imagine(known, imagined, unknown, plan[depth], options[depth])
    return choice


@jitable
def _imagine(known: Deal, position: Position, unknown: int, row: Words, options: Words) -> None:
    write_position(row, position)
    row[9], options[-1] = unknown, list_options(known, position, unknown, options)
