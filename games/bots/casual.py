"""The casual player takes the most obvious visible move, does not plan ahead, and sometimes overlooks a move."""

from games.bots.dice import roll
from games.bots.moves import GIVE_UP, HOME, RESERVE, TURN, WASTE, Numbers, targets
from games.bots.position import Position
from games.solver.compiled import inner

OVERLOOKS = 10
# A move's score is one of these plus a random number from 0 to 99, so the player usually keeps to this order.
GOING_HOME, FROM_RESERVE, JOINING_COLUMNS = 150, 100, 75


@inner
def casual_move(view: Position, passes: int, dice: Numbers) -> int:
    """`passes` is how many times the waste has been turned over since the last card move."""
    choice, most_appeal = TURN, -1
    for source in range(WASTE + 1):
        open_to = targets(view, source)
        # After a whole pass with no card move, the player stops overlooking moves.
        if not open_to or (passes < 2 and view["talon_size"] and roll(dice) < OVERLOOKS):
            continue
        for target in range(HOME + 1):
            if open_to >> target & 1:
                appeal = roll(dice)
                if target == HOME:
                    appeal += GOING_HOME
                elif source != WASTE:
                    appeal += FROM_RESERVE if source == RESERVE else JOINING_COLUMNS
                if appeal > most_appeal:
                    choice, most_appeal = 5 * source + target, appeal
    if choice == TURN and (passes > 2 or not view["talon_size"]):
        return GIVE_UP
    return choice
