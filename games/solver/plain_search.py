"""An unpruned depth-first search on the rules engine. Tests and benchmarks compare the solver with it."""

import time
from collections.abc import Iterator

from games.rules.moves import CARD_MOVES, TURN, Move, legal_moves, play, why_illegal
from games.rules.stock import turnings
from games.rules.table import Table
from games.solver.answer import Answer, Verdict

_HOME_FIRST = sorted(CARD_MOVES, key=lambda move: (move[1] != "f", move[0] == "w"))
_FROM_WASTE = [move for move in _HOME_FIRST if move[0] == "w"]


def plain_search(table: Table, nodes: int) -> Answer:
    """Try every card move from every table, visiting each table once and at most `nodes` tables in all."""
    started = time.perf_counter()
    seen = {table}
    line: list[tuple[Move, ...]] = []
    untried = [_successors(table)]
    while untried and not table.won and len(seen) < nodes:
        for moves, table in untried[-1]:
            if table not in seen:
                seen.add(table)
                line.append(moves)
                untried.append(_successors(table))
                break
        else:
            untried.pop()
            del line[-1:]
    verdict: Verdict = "winnable" if table.won else "unknown" if untried else "lost"
    winning = tuple(move for moves in line for move in moves) if table.won else ()
    return Answer(verdict, winning, len(seen), time.perf_counter() - started)


def _successors(table: Table) -> Iterator[tuple[tuple[Move, ...], Table]]:
    """Turning the stock affects only moves from the waste, so only those are tried after a turn."""
    others = (
        [move for move in legal_moves(table) if move not in (TURN, *CARD_MOVES)] if table.rules.runs else []
    )
    for taps, turned in enumerate(turnings(table)):
        for move in _FROM_WASTE if taps else _HOME_FIRST + others:
            if why_illegal(turned, move) is None:
                yield (TURN,) * taps + (move,), play(turned, move)
