"""Looks for the win with the fewest card moves, and for a number of moves that no win can go below."""

from typing import NamedTuple

import numpy as np

from games.rules.deal import deal as deal_for
from games.rules.moves import TURN, Move
from games.rules.table import Table
from games.solver.cardset import Words
from games.solver.encoding import decode, encode
from games.solver.moves import MOST_MOVES
from games.solver.par.beam import MOVE, PACKS, PARENT, ROW_WORDS, SCORE, expand, spell
from games.solver.position import MOVE_BITS, Deal, Position, write_position
from games.solver.solve import replayed
from games.solver.steps import Steps, run_to_end

# Each search's width, and the weights of its score. The first two look for progress. The last keeps the positions with
# the fewest packs, which gives the best lower bound.
SEARCHES = ((2_000, (10, 15, 2, 1)), (50_000, (10, 15, 2, 1)), (50_000, (30, 3, 1, 1)))
CHILDREN_EACH = 4  # the room for them, on average


class Shortest(NamedTuple):
    moves: tuple[Move, ...]
    lower_bound: int  # card moves
    nodes: int

    @property
    def card_moves(self) -> int:
        return sum(move != TURN for move in self.moves)


class Result(NamedTuple):
    line: Words | None
    fewest_packs: int  # no win has fewer
    nodes: int


def shortest_win(table: Table, known: tuple[Move, ...]) -> Steps[Shortest]:
    """Improve on a known win. There is no clock and no luck, so the answer is the same on any machine."""
    deal, start = encode(table)
    home_moves = 52 - table.home
    best = Shortest(known, home_moves, 0)
    for width, weights in SEARCHES:
        if best.lower_bound == best.card_moves:
            break
        most_packs = best.card_moves - home_moves - 1
        line, fewest_packs, nodes = yield from _search(deal, start, home_moves, most_packs, width, weights)
        moves = best.moves if line is None else replayed(table, decode(line))
        best = Shortest(moves, max(best.lower_bound, home_moves + fewest_packs), best.nodes + nodes)
    return best


def warm_up() -> None:
    """Compile the search, or load it from the cache."""
    deal, start = encode(deal_for("warm up", 1))
    run_to_end(_search(deal, start, 51, 0, 1, SEARCHES[0][1]))
    spell(deal, start, np.zeros(0, np.int64))


def _search(
    deal: Deal, start: Position, home_moves: int, most_packs: int, width: int, weights: tuple[int, ...]
) -> Steps[Result]:
    """It keeps the best `width` positions after each card move. A shorter win must pass through a dropped one."""
    rows = np.zeros((1, ROW_WORDS), np.int64)
    write_position(rows[0], start)
    children = np.empty((CHILDREN_EACH * width + MOST_MOVES, ROW_WORDS), np.int64)
    seen, moves = np.empty(2 << len(children).bit_length(), np.int64), np.empty(MOST_MOVES, np.int64)
    links: list[Words] = []  # for each depth, each position's parent and move
    fewest_packs, nodes = most_packs + 1, 0
    while len(rows):
        seen.fill(0)
        found, used = expand(deal, rows, children, seen, moves, np.array(weights), most_packs)
        order = np.argsort(children[:found, SCORE].astype(np.int16), kind="stable")
        dropped = np.concatenate([rows[used:, PACKS], children[order[width:], PACKS]])
        fewest_packs, nodes = int(dropped.min(initial=fewest_packs)), nodes + found
        rows = children[order[:width]]
        links.append((rows[:, PARENT] << MOVE_BITS | rows[:, MOVE]).astype(np.int32))
        packs = len(links) - home_moves
        if len(won := np.flatnonzero(rows[:, PACKS] == packs)):
            line = _line_to(int(won[0]), links)
            spell(deal, start, line)
            return Result(line, min(fewest_packs, packs), nodes)
        yield
    return Result(None, fewest_packs, nodes)


def _line_to(index: int, links: list[Words]) -> Words:
    line = []
    for layer in reversed(links):
        index, move = divmod(int(layer[index]), 1 << MOVE_BITS)
        line.append(move)
    return np.array(line[::-1], np.int64)
