"""Each thread's work arrays and transposition table, which are reused from one search to the next."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from games.solver.search import empty_workspace
from games.solver.transpositions import LAST_SEARCH, SMALL_BUCKETS, TranspositionTable, empty_words

MOST_SPARES = 4


class _Memory(threading.local):
    def __init__(self) -> None:
        self.space = empty_workspace()
        self.transpositions = TranspositionTable(empty_words(), 0)
        self.spares: list[TranspositionTable] = []

    def fresh_transpositions(self) -> TranspositionTable:
        """Searches that take turns share it, and evict each other's entries."""
        self.transpositions = _emptied(self.transpositions)
        return self.transpositions

    @contextmanager
    def own_transpositions(self) -> Iterator[TranspositionTable]:
        """A small table that no other search touches meanwhile."""
        own = _emptied(
            self.spares.pop() if self.spares else TranspositionTable(empty_words(SMALL_BUCKETS), 0)
        )
        try:
            yield own
        finally:
            self.spares = [*self.spares, own][-MOST_SPARES:]


def _emptied(transpositions: TranspositionTable) -> TranspositionTable:
    words, last = transpositions
    if last == LAST_SEARCH:
        words, last = np.zeros_like(words), 0
    return TranspositionTable(words, last + 1)


memory = _Memory()
