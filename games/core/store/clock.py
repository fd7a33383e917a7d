"""How much playing time each new entry gets."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from games.core.store.log import LONGEST_MS, TICK_MS, Entry
from games.core.store.models import Game

LONGEST_GAP_MS = 60_000


def ms_between(earlier: datetime, later: datetime) -> int:
    return max(0, (later - earlier) // timedelta(milliseconds=1))


def timed_entries(
    game: Game, moves: list[str], reported: Sequence[float] | None, now: datetime, server_clock: bool
) -> list[Entry]:
    """Give each move the time that the client reported, or else the time since the last entry.

    The total never exceeds the game's age. With `server_clock`, all the time since the game began is playing time.
    """
    unspent = max(0, ms_between(game.started_at, now) - game.ms)
    if server_clock or reported is None:
        gap = unspent if server_clock else min(ms_between(game.played_at, now), LONGEST_GAP_MS)
        reported = [gap] + [0] * (len(moves) - 1)
    entries = []
    for move, wanted in zip(moves, reported, strict=True):
        ms = min(int(wanted), unspent, LONGEST_MS) // TICK_MS * TICK_MS
        entries.append(Entry(move, ms))
        unspent -= ms
    return entries
