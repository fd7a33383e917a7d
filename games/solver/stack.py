"""The stacks of a depth-first search: the positions on its path, and the moves still to try."""

from typing import NamedTuple

import numpy as np

from games.solver.cardset import Words
from games.solver.compiled import jitable
from games.solver.moves import MOST_MOVES
from games.solver.position import MOVE_BITS, Move, Position
from games.solver.transpositions import Key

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
    row = stack.positions[depth]
    row[0], row[1], row[2], row[3] = position.columns
    _, row[4], row[5], row[6], row[7], row[8], row[9] = position
    stack.keys[depth, 0], stack.keys[depth, 1] = key
    stack.entered[depth] = nodes
    stack.untried[depth] = 0


@jitable
def position_at(stack: SearchStack, depth: int) -> Position:
    row = stack.positions[depth]
    return Position((row[0], row[1], row[2], row[3]), row[4], row[5], row[6], row[7], row[8], row[9])


@jitable
def key_at(stack: SearchStack, depth: int) -> Key:
    return Key(stack.keys[depth, 0], stack.keys[depth, 1])


@jitable
def add_move(stack: SearchStack, depth: int, move: Move, priority: int) -> None:
    """Insert a move among the untried moves at this depth, which are sorted by priority."""
    moves, index = stack.moves[depth], stack.untried[depth]
    ranked = priority << MOVE_BITS | move
    while index and moves[index - 1] > ranked:
        moves[index] = moves[index - 1]
        index -= 1
    moves[index] = ranked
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
