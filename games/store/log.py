"""A game's append-only log.

An entry takes three bytes: five bits for the move, and nineteen for the playing time before it, in hundredths of a
second. The newest entries are in the game's own row, and each full page moves to a LogPage row. So a move writes as
little at entry 5,000 as at entry 5.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.rules.history import History
from games.rules.table import Table
from games.store.models import Game, LogPage

# A move is stored as its index in this tuple. Add new moves at the end, and never reorder it.
CODES = (
    *(
        "s",
        "undo",
        "redo",
        "wf",
        "rf",
        "1f",
        "2f",
        "3f",
        "4f",
        "w1",
        "w2",
        "w3",
        "w4",
        "r1",
        "r2",
        "r3",
        "r4",
    ),
    *("12", "13", "14", "21", "23", "24", "31", "32", "34", "41", "42", "43"),
)
ENTRY_BYTES = 3
TIME_BITS = 19
TICK_MS = 10
LONGEST_MS = (2**TIME_BITS - 1) * TICK_MS
PAGE_ENTRIES = 512
PAGE_BYTES = PAGE_ENTRIES * ENTRY_BYTES
LONGEST_LOG = 100_000


class Entry(NamedTuple):
    move: str
    ms: int


def encode(entries: Iterable[Entry]) -> bytes:
    return b"".join(
        (CODES.index(move) << TIME_BITS | ms // TICK_MS).to_bytes(ENTRY_BYTES) for move, ms in entries
    )


def decode(data: bytes) -> list[Entry]:
    numbers = (int.from_bytes(data[at : at + ENTRY_BYTES]) for at in range(0, len(data), ENTRY_BYTES))
    return [Entry(CODES[number >> TIME_BITS], number % 2**TIME_BITS * TICK_MS) for number in numbers]


def extended(game: Game, entries: list[Entry]) -> tuple[LogPage | None, bytes]:
    """Return the page that these entries complete, if any, and the new tail. A request never fills more than one."""
    tail = bytes(game.log_tail) + encode(entries)
    if len(tail) < PAGE_BYTES:
        return None, tail
    return LogPage(game=game, number=game.version // PAGE_ENTRIES, entries=tail[:PAGE_BYTES]), tail[
        PAGE_BYTES:
    ]


def read(game: Game, start: int = 0, count: int = LONGEST_LOG) -> list[Entry]:
    """Entries from `start` on, touching only the pages that hold them."""
    stop = min(start + count, game.version)
    if start >= stop:
        return []
    first, last, tail_number = start // PAGE_ENTRIES, (stop - 1) // PAGE_ENTRIES, game.version // PAGE_ENTRIES
    data = b""
    if first < tail_number:
        pages = game.log_pages.filter(number__range=(first, min(last, tail_number - 1))).order_by("number")
        data = b"".join(pages.values_list("entries", flat=True))
    data += bytes(game.log_tail)
    skipped = first * PAGE_ENTRIES
    return decode(data[(start - skipped) * ENTRY_BYTES : (stop - skipped) * ENTRY_BYTES])


def replay(game: Game) -> Iterator[tuple[Entry, Table]]:
    """Each entry, with the table after it."""
    history = History(game.opening())
    for entry in read(game):
        history = history.after(entry.move)
        yield entry, history.table
