"""The casual player takes the most obvious visible move, does not plan ahead, and sometimes overlooks a move."""

from games.bots.moves import GIVE_UP, HOME, RESERVE, TURN, WASTE, Numbers, targets
from games.bots.position import Position
from games.bots.rng import random_percent
from games.solver.compiled import jitable

OVERLOOK_PERCENT = 10
# A move's score is one of these plus a random number from 0 to 99, so the player usually keeps to this order.
GOING_HOME, FROM_RESERVE, JOINING_COLUMNS = 150, 100, 75


@jitable
def casual_move(view: Position, passes: int, rng: Numbers) -> int:
    """`passes` is how many times the waste has been turned over since the last card move."""
    choice, best_score = TURN, -1
    for source in range(WASTE + 1):
        open_to = targets(view, source)
        # After a whole pass with no card move, the player stops overlooking moves.
        if not open_to or (passes < 2 and view["talon_size"] and random_percent(rng) < OVERLOOK_PERCENT):
            continue
        for target in range(HOME + 1):
            if open_to >> target & 1:
                score = random_percent(rng)
                if target == HOME:
                    score += GOING_HOME
                elif source != WASTE:
                    score += FROM_RESERVE if source == RESERVE else JOINING_COLUMNS
                if score > best_score:
                    choice, best_score = 5 * source + target, score
    if choice == TURN and (passes > 2 or not view["talon_size"]):
        return GIVE_UP
    return choice
