"""The careful player turns through the stock once to learn its order, and then looks a few card moves ahead.

When an imagined move would turn up a reserve card, that card stays unknown, so nothing is built on it.
"""

from games.bots.moves import GIVE_UP, HOME, WASTE, Numbers, after_turn, cards_home, move_cards, targets
from games.bots.position import NOTHING, Position, Positions
from games.bots.rng import random_percent
from games.solver.compiled import jitable

# An option is a card move together with the taps on the stock that come before it, packed as 32 × taps + move.
MOST_OPTIONS = 256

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
def evaluate(position: Position) -> int:
    home = position["home"]
    total = CARD_HOME * cards_home(position)
    total += LOWEST_FOUNDATION * min(home[0], home[1], home[2], home[3])
    total += RESERVE_CARD * position["reserve_size"] + TALON_CARD * position["talon_size"]
    for column in range(4):
        card = position["last"][column]
        if card != NOTHING:
            total += COLUMN_IN_USE
        # Walk from the last card to the first. A card can cover a lower card of its own suit only where the column
        # wraps past the base rank.
        suits_above, wrapped = 0, 0
        while card != position["first"][column]:
            suits_above |= 1 << card % 4
            card = position["under"][card]
            if card < 4:
                wrapped = suits_above
                total += COVERED_BASE_CARD
            if wrapped >> card % 4 & 1:
                total += DEAD_COLUMN
    return int(total)


@jitable
def list_options(position: Position, options: Numbers) -> int:
    """Fill `options` with every card move that is legal now or after turning the stock. Return how many there are."""
    count = 0
    for source in range(WASTE):
        open_to = targets(position, source)
        for target in range(HOME + 1):
            if open_to >> target & 1:
                options[count] = 5 * source + target
                count += 1
    start = position["turned"]
    visited = taps = 0
    while not visited >> position["turned"] & 1:
        visited |= 1 << position["turned"]
        open_to = targets(position, WASTE)
        for target in range(HOME + 1):
            if open_to >> target & 1:
                options[count] = 32 * taps + 5 * WASTE + target
                count += 1
                if target < HOME and position["last"][target] == NOTHING:
                    open_to &= 1 << HOME  # gaps are interchangeable, so offer only the first
        position["turned"] = after_turn(position, position["turned"])
        taps += 1
    position["turned"] = start
    return count


@jitable
def careful_option(plan: Positions, options: Numbers, rng: Numbers) -> int:
    """Return the first option on the way to the best position that can be reached from `plan[0]`, the player's view.

    The other items of `plan` hold the position after each imagined move, so its length sets the lookahead. Row n of
    `options` holds the options still to try at depth n, and its last item says how many there are.
    """
    choice, best = GIVE_UP, WORST_SCORE
    first_option = bias = depth = 0
    options[0, -1] = list_options(plan[0], options[0])
    while depth >= 0:
        if options[depth, -1] == 0:
            depth -= 1
            continue
        options[depth, -1] -= 1
        option = options[depth, options[depth, -1]]
        if depth == 0:
            first_option, bias = option, random_percent(rng) + TAP * (option // 32)
        plan[depth + 1] = plan[depth]
        imagined = plan[depth + 1]
        for _ in range(option // 32):
            imagined["turned"] = after_turn(imagined, imagined["turned"])
        move_cards(imagined, option % 32)
        value = evaluate(imagined) + LATER_MOVE * depth + bias
        if value > best:
            choice, best = first_option, value
        if depth + 2 < len(plan):
            depth += 1
            options[depth, -1] = list_options(imagined, options[depth])
    return choice
