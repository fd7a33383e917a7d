"""The stacks of a depth-first search: the positions on its path, and the moves still to try."""

from typing import NamedTuple

import numpy as np

from games.solver.cardset import Words
from games.solver.compiled import inner
from games.solver.memory import Key
from games.solver.position import MOVE_BITS, Move, Position

WON, LOST, UNDECIDED = 1, 0, -1

# A card moves at most three times: onto a column, as the first card of a whole column, and home.
LONGEST_LINE = 3 * 52
_MOST_MOVES = 64  # a gap takes any of 34 talon cards; the foundations take 4 cards, and a column 2


class Trail(NamedTuple):
    positions: Words  # a row for each depth
    keys: Words
    entered: Words  # the node count on reaching each depth
    moves: Words  # a row for each depth, the most promising move last
    untried: Words


def empty_trail() -> Trail:
    depths = LONGEST_LINE + 1
    return Trail(
        positions=np.zeros((depths, 10), np.int64),
        keys=np.zeros((depths, 2), np.int64),
        entered=np.zeros(depths, np.int64),
        moves=np.zeros((depths, _MOST_MOVES), np.int64),
        untried=np.zeros(depths, np.int64),
    )


@inner
def enter(trail: Trail, depth: int, position: Position, key: Key, nodes: int) -> None:
    row = trail.positions[depth]
    row[0], row[1], row[2], row[3] = position.columns
    _, row[4], row[5], row[6], row[7], row[8], row[9] = position
    trail.keys[depth, 0], trail.keys[depth, 1] = key
    trail.entered[depth] = nodes
    trail.untried[depth] = 0


@inner
def position_at(trail: Trail, depth: int) -> Position:
    row = trail.positions[depth]
    return Position((row[0], row[1], row[2], row[3]), row[4], row[5], row[6], row[7], row[8], row[9])


@inner
def key_at(trail: Trail, depth: int) -> Key:
    return Key(trail.keys[depth, 0], trail.keys[depth, 1])


@inner
def offer(trail: Trail, depth: int, move: Move, promise: int) -> None:
    """Insert a move among the untried moves at this depth, which are sorted by priority."""
    moves, index = trail.moves[depth], trail.untried[depth]
    ranked = promise << MOVE_BITS | move
    while index and moves[index - 1] > ranked:
        moves[index] = moves[index - 1]
        index -= 1
    moves[index] = ranked
    trail.untried[depth] += 1


@inner
def offer_only(trail: Trail, depth: int, move: Move) -> None:
    trail.moves[depth, 0], trail.untried[depth] = move, 1


@inner
def next_move(trail: Trail, depth: int) -> Move:
    trail.untried[depth] -= 1
    return move_taken(trail, depth)


@inner
def move_taken(trail: Trail, depth: int) -> Move:
    return int(trail.moves[depth, trail.untried[depth]]) & (1 << MOVE_BITS) - 1
