"""The memory of a best-first search: the positions that it has reached, and a queue of what to try next."""

from typing import NamedTuple

import numpy as np

from games.solver.cardset import Words
from games.solver.compiled import jitable
from games.solver.moves import MOST_MOVES
from games.solver.position import Position, read_position, write_position
from games.solver.transpositions import scramble

MOST_NODES = 1024
NODE_BITS = 12  # hold a node's number in an entry of the queue
_PARENT, ODDS, ROW_WORDS = 9, 10, 11  # a node's row has its position, and then these
ODDS_SCALE = 1 << 40  # a row holds the network's log odds as a whole number
_SLOTS = 4096  # small enough to stay in the processor's cache


class Frontier(NamedTuple):
    positions: Words  # a row for each node
    queue: Words  # a binary heap, smallest first
    seen: Words  # for each slot, a position's key and the `reach` that it was seen with; then the search's number
    moves: Words


def empty_frontier() -> Frontier:
    return Frontier(
        np.zeros((MOST_NODES, ROW_WORDS), np.int64),
        np.empty(MOST_NODES * MOST_MOVES, np.int64),
        np.zeros(2 * _SLOTS + 1, np.int64),
        np.zeros(MOST_MOVES, np.int64),
    )


@jitable
def forget_seen(frontier: Frontier) -> None:
    frontier.seen[-1] += 1


@jitable
def cards_key(position: Position) -> int:
    """A hash of where the cards lie. It ignores the order of the columns, and how far the stock is turned."""
    key = position.talon * 0x5851F42D4C957F2D + position.home
    for column in position.columns:
        mixed = (column ^ column >> 29) * 0x2545F4914F6CDD1D
        key += mixed ^ mixed >> 32
    return scramble(key)


@jitable
def is_new(frontier: Frontier, position: Position) -> bool:
    """Record the position. It is old if this search has seen it with at least the same stock cards in reach."""
    key = cards_key(position)
    seen, slot = frontier.seen, 2 * (key & _SLOTS - 1)
    key += seen[2 * _SLOTS]
    known = seen[slot + 1] if seen[slot] == key else -1 << 62
    seen[slot], seen[slot + 1] = key, position.reach | max(known, 0)
    return bool(known < 0 or position.reach & ~known)


@jitable
def keep(frontier: Frontier, node: int, position: Position, parent: int) -> None:
    write_position(frontier.positions[node], position)
    frontier.positions[node, _PARENT] = parent


@jitable
def position_of(frontier: Frontier, node: int) -> Position:
    return read_position(frontier.positions[node], 0)


@jitable
def parent_of(frontier: Frontier, node: int) -> int:
    return int(frontier.positions[node, _PARENT])


@jitable
def push(queue: Words, size: int, item: int) -> None:
    """`heapq` needs a list, which compiled code would have to allocate."""
    while size and queue[size - 1 >> 1] > item:
        queue[size] = queue[size - 1 >> 1]
        size = size - 1 >> 1
    queue[size] = item


@jitable
def pop(queue: Words, size: int) -> int:
    smallest, item, index = queue[0], queue[size - 1], 0
    while 2 * index + 2 < size:
        child = 2 * index + 1
        child += queue[child + 1] < queue[child]
        if queue[child] >= item:
            break
        queue[index], index = queue[child], child
    queue[index] = item
    return int(smallest)
