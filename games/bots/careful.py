"""The careful player: learns the stock in one free pass, then looks a few card moves ahead.

A reserve card that a planned move would turn up stays face down in the plan, and cannot be built on.
"""

from games.bots.dice import roll
from games.bots.moves import GIVE_UP, HOME, WASTE, Numbers, after_turn, cards_home, move_cards, targets
from games.bots.position import NOTHING, Position, Positions
from games.solver.compiled import inner

# An option is a card move and the taps on the stock before it: 32 × taps + move.
MOST_OPTIONS = 256

# What the player thinks things are worth. Between close options, a roll of the dice (0 to 99) decides.
CARD_HOME = 200
LOWEST_FOUNDATION = 400  # for each card on it: foundations that rise together leave cards to build on
RESERVE_CARD = -900
TALON_CARD = -200
COLUMN_IN_USE = -300
DEAD_COLUMN = -20_000
COVERED_BASE_CARD = -600
TAP = -6
LATER_MOVE = -30  # of two ways to one gain, take the shorter
HOPELESS = -(10**9)


@inner
def worth(position: Position) -> int:
    home = position["home"]
    total = CARD_HOME * cards_home(position)
    total += LOWEST_FOUNDATION * min(home[0], home[1], home[2], home[3])
    total += RESERVE_CARD * position["reserve_size"] + TALON_CARD * position["talon_size"]
    for column in range(4):
        card = position["last"][column]
        if card != NOTHING:
            total += COLUMN_IN_USE
        # Going down a column the cards rise, except across the wrap. There a suit can bury itself.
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


@inner
def list_options(position: Position, options: Numbers) -> int:
    """Fill `options` with the card moves that turning the stock can offer, and count them."""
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
                    open_to &= 1 << HOME  # one gap is as good as another
        position["turned"] = after_turn(position, position["turned"])
        taps += 1
    position["turned"] = start
    return count


@inner
def careful_option(plan: Positions, options: Numbers, dice: Numbers) -> int:
    """The first step towards the best position within reach of `plan[0]`, the player's view.

    The rest of `plan` holds the position after each imagined move, so its length sets the foresight.
    Each row of `options` holds the options still to try at that depth, and ends with their number.
    """
    choice, best = GIVE_UP, HOPELESS
    opening = bias = depth = 0
    options[0, -1] = list_options(plan[0], options[0])
    while depth >= 0:
        if options[depth, -1] == 0:
            depth -= 1
            continue
        options[depth, -1] -= 1
        option = options[depth, options[depth, -1]]
        if depth == 0:
            opening, bias = option, roll(dice) + TAP * (option // 32)
        plan[depth + 1] = plan[depth]
        imagined = plan[depth + 1]
        for _ in range(option // 32):
            imagined["turned"] = after_turn(imagined, imagined["turned"])
        move_cards(imagined, option % 32)
        value = worth(imagined) + LATER_MOVE * depth + bias
        if value > best:
            choice, best = opening, value
        if depth + 2 < len(plan):
            depth += 1
            options[depth, -1] = list_options(imagined, options[depth])
    return choice
