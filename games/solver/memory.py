"""Each thread's work arrays and transposition table, which are reused from one search to the next."""

import threading

from games.solver.search import empty_workspace
from games.solver.transpositions import LAST_SEARCH, TranspositionTable, empty_words


class _Memory(threading.local):
    def __init__(self) -> None:
        self.space = empty_workspace()
        self.transpositions = TranspositionTable(empty_words(), 0)

    def fresh_transpositions(self) -> TranspositionTable:
        words, last = self.transpositions
        if last == LAST_SEARCH:
            words, last = empty_words(), 0
        self.transpositions = TranspositionTable(words, last + 1)
        return self.transpositions


memory = _Memory()
