"""Depth-first search of the real game. It tries to prune each expensive branch by searching the relaxed game."""

from typing import NamedTuple

import numpy as np

from games.solver.cardset import EVERY_CARD, Words
from games.solver.choices import offer_moves
from games.solver.compiled import inner
from games.solver.deadlock import is_deadlocked
from games.solver.memory import UNSEEN, Memory, key_of, recall, remember, scramble
from games.solver.position import Deal, Position, after
from games.solver.refutation import search_generously
from games.solver.trail import (
    LONGEST_LINE,
    LOST,
    UNDECIDED,
    WON,
    Trail,
    empty_trail,
    enter,
    key_at,
    move_taken,
    next_move,
    position_at,
)

TIMEOUT = 128  # counted under one position
_NEVER = 1 << 62


class Workspace(NamedTuple):
    trail: Trail
    generous_trail: Trail
    ask_at: Words  # by depth, the node count at which to search the relaxed game
    line: Words


def empty_workspace() -> Workspace:
    return Workspace(
        empty_trail(), empty_trail(), np.zeros(LONGEST_LINE + 1, np.int64), np.zeros(LONGEST_LINE, np.int64)
    )


@inner
def search(
    deal: Deal, position: Position, memory: Memory, space: Workspace, budget: int, shuffle: int
) -> tuple[int, int, int]:
    """Return the outcome, the node count, and the length of the winning line, which is left in `space.line`.

    Only finished proofs are stored, so a later call can use another move order and still repeat little work.
    """
    trail, depth, nodes = space.trail, -1, 0
    while position.home != EVERY_CARD:
        nodes += 1
        deepest = depth + 1
        if not is_deadlocked(position.columns):
            key = key_of(position, False)
            # The key ignores how far the stock is turned. The stored result is the `reach` bits that gave no win.
            tried = recall(memory, key)
            if tried == UNSEEN or position.reach & ~tried:
                if tried != UNSEEN:
                    columns, home, talon, reserve, turned, reach, _ = position
                    position = Position(columns, home, talon, reserve, turned, reach & ~tried, 0)
                depth += 1
                enter(trail, depth, position, key, nodes)
                space.ask_at[depth] = nodes + TIMEOUT
                offer_moves(deal, position, trail, depth, scramble(shuffle * key.fingerprint))

        depth = _retreat(memory, trail, depth, nodes)
        if depth < deepest:
            depth, nodes = _ask_generous_game(deal, memory, space, depth, nodes)
        if depth < 0:
            return LOST, nodes, 0
        if nodes >= budget:
            return UNDECIDED, nodes, 0
        position = after(deal, position_at(trail, depth), next_move(trail, depth))

    for index in range(depth + 1):
        space.line[index] = move_taken(trail, index)
    return WON, nodes, depth + 1


@inner
def _retreat(memory: Memory, trail: Trail, depth: int, nodes: int) -> int:
    """Backtrack past every position that has no move left to try, and store it as lost."""
    while depth >= 0 and not trail.untried[depth]:
        remember(memory, key_at(trail, depth), position_at(trail, depth).reach, nodes - trail.entered[depth])
        depth -= 1
    return depth


@inner
def _ask_generous_game(
    deal: Deal, memory: Memory, space: Workspace, depth: int, nodes: int
) -> tuple[int, int]:
    """Backtrack from the path's first position that is lost in the relaxed game. Return the depth and the node count.

    Each relaxed search gets twice the nodes already spent under its position, so cheap branches lose little time.
    """
    trail = space.trail
    for level in range(depth + 1):
        if nodes < space.ask_at[level]:
            continue
        work = nodes - trail.entered[level]
        position = position_at(trail, level)
        outcome, spent = search_generously(deal, position, memory, space.generous_trail, 2 * work)
        nodes += spent
        if outcome == LOST:
            trail.untried[level] = 0
            return _retreat(memory, trail, level, nodes), nodes
        if outcome == UNDECIDED:
            space.ask_at[level] = nodes + work
            break
        space.ask_at[level] = _NEVER
    return depth, nodes
