"""Greedy play in pure Python, with no search. It suggests one move, or makes one cheap attempt at a win."""

from collections.abc import Iterator
from math import inf

from games.rules.cards import ALL_CARDS, Card, height, is_red, packs_on
from games.rules.moves import COLUMNS, TURN, Move, play
from games.rules.outlook import is_dead, is_safe
from games.rules.stock import turn, waste_sizes
from games.rules.table import Table

_FITTING = {target: [card for card in ALL_CARDS if packs_on(card, target)] for target in ALL_CARDS}
_KILLS_A_COLUMN = -1000


def sensible_move(table: Table) -> tuple[Move, ...]:
    """Return some stock turns and one card move, or () if stuck. The choice uses no face-down reserve card."""
    best = max(rated_moves(table), default=None)
    return (TURN,) * best[1] + (best[2],) if best else ()


def greedy_line(table: Table) -> tuple[Move, ...]:
    """Play the best-looking move until none is left. Return the line up to its last move home."""
    line, _ = _played(table, -inf)
    while line and not line[-1].endswith("f"):
        line.pop()
    return tuple(line)


def quick_win(table: Table) -> tuple[Move, ...] | None:
    """Play the best-looking move each time, and return the line if it wins. None does not prove a loss."""
    line, end = _played(table, _KILLS_A_COLUMN / 2)
    return tuple(line) if end.won else None


def _played(table: Table, least_priority: float) -> tuple[list[Move], Table]:
    line: list[Move] = []
    while not table.won and (best := max(rated_moves(table), default=None)) and best[0] >= least_priority:
        _, taps, move = best
        table = play(turn(table, taps), move)
        line += [TURN] * taps + [move]
    return line, table


def rated_moves(table: Table) -> Iterator[tuple[int, int, Move]]:
    """Yield (priority, stock turns, move) for every card move that is legal now or after turning the stock."""
    due = {table.next_home(suit) for suit in "CDHS"}
    places: dict[Card, list[int]] = {}
    for index, column in enumerate(table.columns):
        for card in _FITTING[column[-1]] if column else ():
            places.setdefault(card, []).append(index)
    gaps = [index for index, column in enumerate(table.columns) if not column][:1]

    piles = [(0, "r", table.reserve[-1:]), *zip((0, 0, 0, 0), COLUMNS, table.columns, strict=True)]
    piles += [(taps, "w", table.talon[:size][-1:]) for taps, size in enumerate(waste_sizes(table))]
    for taps, source, pile in piles:
        if not pile:
            continue
        if pile[-1] in due:
            yield _home_priority(table, source, pile[-1], len(pile)) - taps, taps, source + "f"
        for index in places.get(pile[0], []) + (gaps if source == "w" else []):
            if COLUMNS[index] != source:
                priority = _packing_priority(table, source, pile, table.columns[index])
                yield priority - taps, taps, source + COLUMNS[index]


def _home_priority(table: Table, source: str, card: Card, pile_size: int) -> int:
    if source != "w" and is_safe(table, card):
        return 900
    if not table.reserve or (source != "w" and pile_size == 1):
        return 800
    rank = height(card, table.base)
    waits = [height(other, table.base) - rank for other in _blockers(table) if other[1] == card[1]]
    return max(680 - 40 * rank, 790 - 40 * min(waits, default=13))


def _packing_priority(table: Table, source: str, pile: tuple[Card, ...], column: tuple[Card, ...]) -> int:
    rank = height(pile[0], table.base)
    if not column:
        return 100 + 5 * rank
    if is_dead(column + pile, table.base):
        return _KILLS_A_COLUMN
    risk = 350 if rank == 12 else 0  # covering a base card can lead to a dead column
    if source != "w":
        return 780 - risk
    steps = [
        distance
        for other in _blockers(table)
        if (distance := (rank - height(other, table.base)) % 13)
        and distance % 2 == (is_red(other) != is_red(pile[0]))
    ]
    return max(200, 650 - 50 * min(steps, default=13)) - risk


def _blockers(table: Table) -> list[Card]:
    """Return the cards that turn up the next reserve card when they move."""
    return [*table.reserve[-1:], *(column[0] for column in table.columns if column)]
