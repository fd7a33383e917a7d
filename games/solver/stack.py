"""The stacks of a depth-first search: the positions on its path, and the moves still to try."""

from typing import NamedTuple

import numpy as np

from games.solver.cardset import Words
from games.solver.compiled import jitable
from games.solver.moves import MOST_MOVES
from games.solver.position import MOVE_BITS, Move, Position, read_position, write_position
from games.solver.transpositions import Key, TranspositionTable, store

WON, LOST, UNDECIDED = 1, 0, -1

# A card moves at most three times: onto a column, as the first card of a whole column, and home.
LONGEST_LINE = 3 * 52


class SearchStack(NamedTuple):
    positions: Words  # a row for each depth
    keys: Words
    entered: Words  # the node count on reaching each depth
    moves: Words  # a row for each depth, the most promising move last
    untried: Words


def empty_stack() -> SearchStack:
    depths = LONGEST_LINE + 1
    return SearchStack(
        positions=np.zeros((depths, 10), np.int64),
        keys=np.zeros((depths, 2), np.int64),
        entered=np.zeros(depths, np.int64),
        moves=np.zeros((depths, MOST_MOVES), np.int64),
        untried=np.zeros(depths, np.int64),
    )


@jitable
def push_position(stack: SearchStack, depth: int, position: Position, key: Key, nodes: int) -> None:
    write_position(stack.positions[depth], position)
    stack.positions[depth, 9] = position.locked
    stack.keys[depth, 0], stack.keys[depth, 1] = key
    stack.entered[depth] = nodes
    stack.untried[depth] = 0


@jitable
def position_at(stack: SearchStack, depth: int) -> Position:
    return read_position(stack.positions[depth], stack.positions[depth, 9])


@jitable
def key_at(stack: SearchStack, depth: int) -> Key:
    return Key(stack.keys[depth, 0], stack.keys[depth, 1])


@jitable
def insert_sorted(items: Words, size: int, item: int) -> None:
    while size and items[size - 1] > item:
        items[size] = items[size - 1]
        size -= 1
    items[size] = item


@jitable
def add_move(stack: SearchStack, depth: int, move: Move, priority: int) -> None:
    """Insert a move among the untried moves at this depth, which are sorted by priority."""
    insert_sorted(stack.moves[depth], stack.untried[depth], priority << MOVE_BITS | move)
    stack.untried[depth] += 1


@jitable
def set_only_move(stack: SearchStack, depth: int, move: Move) -> None:
    stack.moves[depth, 0], stack.untried[depth] = move, 1


@jitable
def next_move(stack: SearchStack, depth: int) -> Move:
    stack.untried[depth] -= 1
    return move_taken(stack, depth)


@jitable
def move_taken(stack: SearchStack, depth: int) -> Move:
    return int(stack.moves[depth, stack.untried[depth]]) & (1 << MOVE_BITS) - 1


@jitable
def backtrack(transpositions: TranspositionTable, stack: SearchStack, depth: int, nodes: int) -> int:
    """Go back past every position that has no move left to try, and store its `reach` as giving no win."""
    while depth >= 0 and not stack.untried[depth]:
        reach = position_at(stack, depth).reach  # in the relaxed game it is 0, which is LOST
        store(transpositions, key_at(stack, depth), reach, nodes - stack.entered[depth])
        depth -= 1
    return depth
