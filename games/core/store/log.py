"""A game's append-only log.

An entry takes three bytes: five bits for the move, and nineteen for the playing time before it, in hundredths of a
second. A run, or a move from a foundation, has the code WIDE and two more bytes: its two piles, and its count or 0.
The newest entries are in the game's own row, and each full page moves to a LogPage row. So a move writes as little at
entry 5,000 as at entry 5.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.core.store.models import Game, LogPage
from games.rules.cards import SUITS
from games.rules.history import REDO, UNDO
from games.rules.moves import play
from games.rules.table import Table

# A move is stored as its index in this tuple. Add new moves at the end, and never reorder it.
CODES = (
    *("s", "undo", "redo", "wf", "rf", "1f", "2f", "3f", "4f"),
    *("w1", "w2", "w3", "w4", "r1", "r2", "r3", "r4"),
    *("12", "13", "14", "21", "23", "24", "31", "32", "34", "41", "42", "43"),
)
WIDE = 31
WIDE_SOURCES = "1234CDHS"
ENTRY_BYTES = 3
TIME_BITS = 19
TICK_MS = 10
LONGEST_MS = (2**TIME_BITS - 1) * TICK_MS
PAGE_ENTRIES = 512
LONGEST_LOG = 100_000


class Entry(NamedTuple):
    move: str
    ms: int


def encode(entries: Iterable[Entry]) -> bytes:
    return b"".join(_encoded(move, ms // TICK_MS) for move, ms in entries)


def _encoded(move: str, ticks: int) -> bytes:
    if move in CODES:
        return (CODES.index(move) << TIME_BITS | ticks).to_bytes(ENTRY_BYTES)
    piles = WIDE_SOURCES.index(move[0]) << 2 | int(move[1]) - 1
    return (WIDE << TIME_BITS | ticks).to_bytes(ENTRY_BYTES) + bytes((piles, int(move[3:] or 0)))


def decode(data: bytes) -> list[Entry]:
    entries, at = [], 0
    while at < len(data):
        code, ticks = divmod(int.from_bytes(data[at : at + ENTRY_BYTES]), 2**TIME_BITS)
        at += ENTRY_BYTES
        if code == WIDE:
            piles, count = data[at : at + 2]
            move, at = f"{WIDE_SOURCES[piles >> 2]}{piles % 4 + 1}" + (f":{count}" if count else ""), at + 2
        else:
            move = CODES[code]
        entries.append(Entry(move, ticks * TICK_MS))
    return entries


def extended(game: Game, entries: list[Entry]) -> tuple[LogPage | None, bytes]:
    """Return the page that these entries complete, if any, and the new tail. A request never fills more than one."""
    number, used = divmod(game.version, PAGE_ENTRIES)
    room = PAGE_ENTRIES - used
    page = bytes(game.log_tail) + encode(entries[:room])
    if len(entries) < room:
        return None, page
    return LogPage(game=game, number=number, entries=page), encode(entries[room:])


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
    skipped = first * PAGE_ENTRIES
    return decode(data + bytes(game.log_tail))[start - skipped : stop - skipped]


def cards_home(entries: Iterable[Entry]) -> Iterator[int]:
    """How many cards are home after each entry. The moves' texts tell that, which is far quicker than a replay."""
    counts, undone = [1], list[int]()
    for move, _ms in entries:
        if move == UNDO:
            undone.append(counts.pop())
        else:
            counts.append(
                undone.pop() if move == REDO else counts[-1] + (move[-1] == "f") - (move[0] in SUITS)
            )
        yield counts[-1]


def replay(game: Game) -> Iterator[tuple[Entry, Table]]:
    """Each entry, with the table after it. Unlike `History`, this is as quick for a line of any length."""
    tables, undone = [game.opening()], list[Table]()
    for entry in read(game):
        if entry.move == UNDO:
            undone.append(tables.pop())
        else:  # a new move need not clear `undone`, since the log has no redo that was refused
            tables.append(undone.pop() if entry.move == REDO else play(tables[-1], entry.move))
        yield entry, tables[-1]
