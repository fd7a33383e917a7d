"""Tries every line, to prove a loss that no beam is wide enough for. No move may be reversible."""

from typing import NamedTuple

import numpy as np

from games.solver.cardset import EVERY_CARD, Words
from games.solver.compiled import compiled, jitable
from games.solver.deadlock import is_deadlocked
from games.solver.moves import MOST_MOVES
from games.solver.transpositions import scramble
from games.variants.beam import BEST_DEPTH, BEST_LINK, DEEPEST, DEPTH, EXHAUSTED, NODES, RUNNING, WON, Beam
from games.variants.moves import list_moves, settled, state_after
from games.variants.state import STATE_WORDS, Setup, State, fingerprint, lateness, read_state, write_state

SEEN_STATES = 3 << 20
_LEFT = STATE_WORDS  # how many of a row's moves are still to be tried
_MOVES = _LEFT + 1


class Stack(NamedTuple):
    rows: Words  # by depth: a state, and its moves
    seen: Words  # fingerprints, with the lateness in the lowest byte


def stack_from(beam: Beam) -> Stack:
    """The beam must have just been started."""
    stack = Stack(np.zeros((DEEPEST, _MOVES + 2 * MOST_MOVES), np.int64), np.zeros(SEEN_STATES, np.int64))
    stack.rows[0, :STATE_WORDS] = beam.rows[0, :STATE_WORDS]
    stack.rows[0, _LEFT] = -1
    return stack


@compiled
def advance(setup: Setup, stack: Stack, beam: Beam, nodes: int) -> int:
    """Search that many more nodes. The progress and any win are written to `beam`, as a beam search writes them."""
    progress, depth = beam.progress, beam.progress[DEPTH]
    limit = progress[NODES] + nodes
    while depth >= 0 and progress[NODES] < limit:
        row = stack.rows[depth]
        state = read_state(row)
        if row[_LEFT] < 0:
            row[_LEFT] = list_moves(setup, state, row[_MOVES:])
        if not row[_LEFT]:
            depth -= 1
            continue
        row[_LEFT] -= 1
        progress[NODES] += 1
        move = int(row[_MOVES + row[_LEFT]])
        child, beam.links[depth + 1, 0] = settled(setup, state_after(setup, state, move)), move
        if child.home == EVERY_CARD:
            progress[BEST_DEPTH], progress[BEST_LINK] = depth + 1, move
            return WON
        if (setup.runs or not is_deadlocked(child.columns)) and _is_new(setup, stack.seen, child):
            depth += 1
            write_state(stack.rows[depth], child)
            stack.rows[depth, _LEFT] = -1
    progress[DEPTH] = depth
    return RUNNING if depth >= 0 else EXHAUSTED


@jitable
def _is_new(setup: Setup, seen: Words, state: State) -> bool:
    """Whether it has not been reached at this point of the stock, or an earlier one. Record it if so."""
    key, late = fingerprint(setup, state), lateness(setup, state)
    index = (scramble(key) & 0xFFFF_FFFF) * SEEN_STATES >> 32
    if seen[index] >> 8 == key >> 8 and seen[index] & 255 <= late:
        return False
    seen[index] = key >> 8 << 8 | late
    return True
