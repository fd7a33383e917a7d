"""Whether a table can still get anywhere, worked out by trying every move that a player could foresee."""

from functools import lru_cache
from typing import NamedTuple

from games.fair.options import options_of
from games.rules.table import Table

MOST_TABLES = 120  # looked at for one answer


class Distance(NamedTuple):
    moves: int | None  # card moves, at least; None if it cannot be done
    enough: bool  # whether that many are known to be enough


def is_progress(before: Table, after: Table) -> bool:
    """The reserve gave up a card, or with no reserve there is a gap. Every win needs this."""
    return len(after.reserve) < len(before.reserve) if before.reserve else () in after.columns


@lru_cache(maxsize=32)
def distance_to_progress(table: Table) -> Distance:
    seen, level, moves = {table}, [table], 1
    while level:
        following = [option.after(each) for each in level for option in options_of(each)]
        if any(is_progress(table, each) for each in following):
            return Distance(moves, enough=True)
        level = [each for each in dict.fromkeys(following) if each not in seen]
        seen.update(level)
        moves += 1
        if level and len(seen) > MOST_TABLES:
            return Distance(moves, enough=False)
    return Distance(None, enough=False)


def is_dead_end(before: Table, after: Table) -> bool:
    """Whether the move between these tables made no progress, and no later moves can."""
    return not is_progress(before, after) and distance_to_progress(after).moves is None
