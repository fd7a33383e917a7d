"""Turning the stock."""

from games.rules.cards import Card
from games.rules.table import Table


def turn(table: Table, times: int = 1) -> Table:
    """Return the table after that many legal taps on the stock, in constant time."""
    size, draw = len(table.talon), table.draw
    to_finish_pass = -((table.turned - size) // draw)
    if times <= to_finish_pass:
        return table._replace(turned=min(size, table.turned + times * draw))
    taps_per_pass = -(-size // draw) + 1  # the last one turns the waste over
    whole_passes, into_pass = divmod(times - to_finish_pass - 1, taps_per_pass)
    redeals = None if table.redeals is None else table.redeals - whole_passes - 1
    return table._replace(turned=min(size, into_pass * draw), redeals=redeals)


def waste_sizes(table: Table) -> list[int]:
    """Return the waste's size after 0, 1, 2… taps, until a size repeats. That covers this pass and any next one."""
    sizes: dict[int, None] = {}
    turned, size = table.turned, len(table.talon)
    while turned not in sizes:
        sizes[turned] = None
        if turned < size or table.redeals != 0:
            turned = 0 if turned == size else min(size, turned + table.draw)
    return list(sizes)


def within_reach(table: Table) -> set[Card]:
    """The cards that turning the stock can bring to the top of the waste."""
    return {table.talon[size - 1] for size in waste_sizes(table) if size}


def turnings(table: Table) -> list[Table]:
    """Return the table for each of `waste_sizes`. Item n takes n taps."""
    return [turn(table, taps) for taps in range(len(waste_sizes(table)))]


def turns_between(start: Table, goal: Table) -> int | None:
    """Return the fewest taps that lead from `start` to `goal`, or None if turning the stock cannot."""
    if start._replace(turned=goal.turned, redeals=goal.redeals) != goal:
        return None
    most = (len(start.talon) + 1) * (2 if start.redeals is None else start.redeals + 1) if start.talon else 1
    return next((taps for taps in range(most) if turn(start, taps) == goal), None)


def never_turned(table: Table) -> int:
    """How many of the talon's last cards a player cannot know. With unlimited passes, one pass shows them for free."""
    first_pass = table.redeals is not None and table.redeals == table.rules.redeals
    return len(table.talon) - table.turned if first_pass else 0
