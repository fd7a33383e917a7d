"""The players who choose among the visible moves, and do not plan ahead."""

from games.bots.options import FOUNDATION, NO_OPTION, RESERVE, WASTE, Option, option_of, pile_at, targets
from games.bots.rng import random_percent
from games.solver.cardset import Cards, Words
from games.solver.compiled import jitable
from games.solver.position import Position, gaps_in

# How a player chooses.
OBVIOUS_MOVE = 0  # takes the most obvious move, and sometimes overlooks one
ANY_CARD_MOVE = 1  # takes a card move at random, and turns the stock only when there is none
ANY_MOVE = 2  # takes a move at random, and turning the stock is one of them

OVERLOOK_PERCENT = 10
# How obvious a move is. A random number from 0 to 99 is added, so the player only usually keeps to this order.
GOING_HOME, FROM_RESERVE, JOINING_COLUMNS = 150, 100, 75


@jitable
def casual_option(
    habit: int, position: Position, reserve_top: Cards, waste_top: Cards, passes: int, rng: Words
) -> Option:
    """`passes` is how many times the waste has been turned over since the last card move."""
    choice, best_score = NO_OPTION, -1
    # After a whole pass with no card move, no player turns past a move.
    may_turn = passes < 2 and position.talon != 0
    if habit == ANY_MOVE and may_turn:
        best_score = random_percent(rng)
    for source in range(WASTE + 1):
        pile = pile_at(position, source, reserve_top, waste_top)
        if not pile:
            continue
        open_to = targets(position, pile) | (gaps_in(position) if source == WASTE else 0)
        if not open_to or (habit == OBVIOUS_MOVE and may_turn and random_percent(rng) < OVERLOOK_PERCENT):
            continue
        for target in range(FOUNDATION + 1):
            if open_to >> target & 1:
                score = random_percent(rng)
                if habit == OBVIOUS_MOVE and target == FOUNDATION:
                    score += GOING_HOME
                elif habit == OBVIOUS_MOVE and source != WASTE:
                    score += FROM_RESERVE if source == RESERVE else JOINING_COLUMNS
                if score > best_score:
                    choice, best_score = option_of(position, pile, source, target, 0), score
    return choice
