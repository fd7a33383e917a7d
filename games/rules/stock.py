"""Turning the stock."""

from games.rules.table import Table


def turn(table: Table, times: int = 1) -> Table:
    """Return the table after that many taps on the stock, in constant time."""
    size, draw = len(table.talon), table.draw
    to_finish_pass = -((table.turned - size) // draw)
    if times <= to_finish_pass:
        return table._replace(turned=min(size, table.turned + times * draw))
    taps_per_pass = -(-size // draw) + 1  # the last one turns the waste over
    into_pass = (times - to_finish_pass - 1) % taps_per_pass
    return table._replace(turned=min(size, into_pass * draw))


def waste_sizes(table: Table) -> list[int]:
    """Return the waste's size after 0, 1, 2… taps, until a size repeats. That covers this pass and the next."""
    sizes: dict[int, None] = {}
    turned, size = table.turned, len(table.talon)
    while turned not in sizes:
        sizes[turned] = None
        turned = 0 if turned == size else min(size, turned + table.draw)
    return list(sizes)


def turnings(table: Table) -> list[Table]:
    """Return every table that can be reached by turning the stock. Item n takes n taps."""
    return [table._replace(turned=turned) for turned in waste_sizes(table)]
