"""The casual player: takes the most obvious move in sight, plans nothing, and sometimes misses one."""

from games.bots.dice import roll
from games.bots.moves import GIVE_UP, HOME, RESERVE, TURN, WASTE, Numbers, targets
from games.bots.position import Position
from games.solver.compiled import inner

OVERLOOKS = 10  # moves in a hundred
# A move's appeal is one of these plus a roll of the dice, so the order is a habit and not a law.
GOING_HOME, FROM_RESERVE, JOINING_COLUMNS = 150, 100, 75


@inner
def casual_move(view: Position, passes: int, dice: Numbers) -> int:
    """`passes` counts the times that the waste was turned over since a card last moved."""
    choice, most_appeal = TURN, -1
    for source in range(WASTE + 1):
        open_to = targets(view, source)
        # After one whole pass for nothing, the player looks properly.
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
