"""Tells a move that only changes the order of the coach's own moves. It is no mistake, whatever its score."""

from games.fair.advice import advise
from games.fair.obstacles import option_for
from games.fair.options import Option
from games.fair.view import as_seen
from games.rules.stock import turns_between
from games.rules.table import Table
from games.solver.steps import Steps

MOST_MOVES_BETWEEN = 15


def only_reorders(table: Table, made: Option, best: Option) -> Steps[bool]:
    """Whether the coach too turns up its next card with `made`, and both orders lead to the same table.

    The player can then follow the coach, and knows a card sooner.
    """
    table = as_seen(table)
    coachs, players, option = table, made.after(table), best
    for _ in range(MOST_MOVES_BETWEEN):
        same = option_for(players, option.effect(coachs))
        coachs = option.after(coachs)
        if not same or len(coachs.reserve) < len(table.reserve) or not (rated := (yield from advise(coachs))):
            return False
        players, option = same.after(players), rated[0].option
        if option.effect(coachs) == made.effect(table):
            return turns_between(players, option.after(coachs)) is not None
    return False
