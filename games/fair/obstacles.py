"""What a worse option gets in the way of. A line that wins after the better one is played again after the worse."""

from collections.abc import Iterator, Sequence

from games.fair.faults import Fault, Flaw
from games.fair.options import Option, first_option, options_of
from games.rules.cards import Card
from games.rules.moves import Move
from games.rules.stock import within_reach
from games.rules.table import Table

Effect = tuple[Card, Card | None, bool]  # see `Option.effect`


def obstacle_to(line: Sequence[Move], table: Table, worse: Option) -> Fault | None:
    """Why the first card move of `line` to fail after `worse` does so. None if none does, or it is unclear."""
    moved, now = worse.card(table), worse.after(table)
    for effect in _effects(table, line):
        if option := option_for(now, effect):
            now = option.after(now)
        elif effect[0] != moved:  # that card has had its move already
            return _obstacle(table, worse, now, effect)
    return None


def _effects(table: Table, line: Sequence[Move]) -> Iterator[Effect]:
    while line:
        option = first_option(line)
        yield option.effect(table)
        table, line = option.after(table), line[option.turns + 1 :]


def option_for(table: Table, effect: Effect) -> Option | None:
    return next((option for option in options_of(table) if option.effect(table) == effect), None)


def _obstacle(table: Table, worse: Option, now: Table, failed: Effect) -> Fault | None:
    moved, covered, went_home = worse.effect(table)
    card, onto, goes_home = failed
    if went_home and onto == moved:
        return Fault(Flaw.HOLDER_NEEDED, moved, card)
    if covered and any(covered in column[:-1] for column in now.columns):
        if onto == covered:
            return Fault(Flaw.PLACE_NEEDED, moved, card)
        if goes_home and card == covered:
            return Fault(Flaw.NEEDED_HOME, moved, card)
    if not (went_home or covered or onto or goes_home or () in now.columns):
        return Fault(Flaw.GAP_NEEDED, moved, card)
    if worse.move[0] == "w" and card in now.talon and card not in within_reach(now):
        at_once = card in within_reach(table) - within_reach(worse.after(table))
        return Fault(Flaw.OUT_OF_REACH if at_once else Flaw.NEEDED_FROM_STOCK, moved, card)
    return None
