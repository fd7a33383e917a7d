"""Depth-first search of the real game. It tries to prune each expensive branch by searching the relaxed game."""

from typing import NamedTuple

import numpy as np

from games.solver.cardset import EVERY_CARD, Words
from games.solver.compiled import jitable
from games.solver.deadlock import is_deadlocked
from games.solver.move_ordering import add_moves
from games.solver.position import Deal, Position, after
from games.solver.relaxed_search import search_relaxed
from games.solver.stack import (
    LONGEST_LINE,
    LOST,
    UNDECIDED,
    WON,
    SearchStack,
    backtrack,
    empty_stack,
    move_taken,
    next_move,
    position_at,
    push_position,
)
from games.solver.transpositions import NOT_FOUND, TranspositionTable, key_of, look_up, scramble

NODES_BEFORE_RELAXING = 4  # counted under one position
RELAXED_BUDGET_FACTOR = 12
_NEVER = 1 << 62


class Workspace(NamedTuple):
    stack: SearchStack
    relaxed_stack: SearchStack
    relax_at: Words  # by depth, the node count at which to search the relaxed game
    line: Words


def empty_workspace() -> Workspace:
    return Workspace(
        empty_stack(), empty_stack(), np.zeros(LONGEST_LINE + 1, np.int64), np.zeros(LONGEST_LINE, np.int64)
    )


@jitable
def search(
    deal: Deal,
    position: Position,
    transpositions: TranspositionTable,
    space: Workspace,
    budget: int,
    shuffle: int,
    pooled: bool = False,
) -> tuple[int, int, int]:
    """Return the outcome, the node count, and the length of the winning line, which is left in `space.line`.

    Only finished proofs are stored, so a later call can use another move order and still repeat little work.
    """
    stack, depth, nodes = space.stack, -1, 0
    while position.home != EVERY_CARD:
        nodes += 1
        deepest = depth + 1
        if not is_deadlocked(position.columns):
            key = key_of(position, False)
            # The key ignores how far the stock is turned. The stored result is the `reach` bits that gave no win.
            tried = look_up(transpositions, key)
            if tried == NOT_FOUND or position.reach & ~tried:
                if tried != NOT_FOUND:
                    columns, home, talon, reserve, turned, reach, _ = position
                    position = Position(columns, home, talon, reserve, turned, reach & ~tried, 0)
                depth += 1
                push_position(stack, depth, position, key, nodes)
                space.relax_at[depth] = nodes + NODES_BEFORE_RELAXING
                add_moves(deal, position, stack, depth, scramble(shuffle * key.fingerprint))

        depth = backtrack(transpositions, stack, depth, nodes)
        if depth < deepest:
            depth, nodes = _prune_with_relaxed_game(deal, transpositions, space, depth, nodes, pooled)
        if depth < 0:
            return LOST, nodes, 0
        if nodes >= budget:
            return UNDECIDED, nodes, 0
        position = after(deal, position_at(stack, depth), next_move(stack, depth))

    for index in range(depth + 1):
        space.line[index] = move_taken(stack, index)
    return WON, nodes, depth + 1


@jitable
def _prune_with_relaxed_game(
    deal: Deal, transpositions: TranspositionTable, space: Workspace, depth: int, nodes: int, pooled: bool
) -> tuple[int, int]:
    """Backtrack from the path's first position that is lost in the relaxed game. Return the depth and the node count.

    Each relaxed search gets a multiple of the nodes spent under its position, so cheap branches lose little time.
    """
    stack = space.stack
    for level in range(depth + 1):
        if nodes < space.relax_at[level]:
            continue
        work = nodes - stack.entered[level]
        position = position_at(stack, level)
        outcome, spent = search_relaxed(
            deal, position, transpositions, space.relaxed_stack, RELAXED_BUDGET_FACTOR * work, pooled
        )
        nodes += spent
        if outcome == LOST:
            stack.untried[level] = 0
            return backtrack(transpositions, stack, level, nodes), nodes
        if outcome == UNDECIDED:
            space.relax_at[level] = nodes + work
            break
        space.relax_at[level] = _NEVER
    return depth, nodes
