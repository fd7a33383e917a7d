"""The casual player takes the most obvious visible move, does not plan ahead, and sometimes overlooks a move."""

from games.bots.options import (
    FOUNDATION,
    NO_OPTION,
    RESERVE,
    WASTE,
    Option,
    gaps_in,
    option_of,
    pile_at,
    targets,
)
from games.bots.rng import random_percent
from games.solver.cardset import Cards, Words
from games.solver.compiled import jitable
from games.solver.position import Position

OVERLOOK_PERCENT = 10
# A move's score is one of these plus a random number from 0 to 99, so the player usually keeps to this order.
GOING_HOME, FROM_RESERVE, JOINING_COLUMNS = 150, 100, 75


@jitable
def casual_option(
    position: Position, reserve_top: Cards, waste_top: Cards, passes: int, rng: Words
) -> Option:
    """`passes` is how many times the waste has been turned over since the last card move."""
    choice, best_score = NO_OPTION, -1
    for source in range(WASTE + 1):
        pile = pile_at(position, source, reserve_top, waste_top)
        if not pile:
            continue
        open_to = targets(position, pile) | (gaps_in(position) if source == WASTE else 0)
        # After a whole pass with no card move, the player stops overlooking moves.
        if not open_to or (passes < 2 and position.talon and random_percent(rng) < OVERLOOK_PERCENT):
            continue
        for target in range(FOUNDATION + 1):
            if open_to >> target & 1:
                score = random_percent(rng)
                if target == FOUNDATION:
                    score += GOING_HOME
                elif source != WASTE:
                    score += FROM_RESERVE if source == RESERVE else JOINING_COLUMNS
                if score > best_score:
                    choice, best_score = option_of(position, pile, source, target, 0), score
    return choice
