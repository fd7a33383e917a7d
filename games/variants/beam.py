"""Beam search: after each move it keeps only the best states. If it drops none, finding no win is a proof."""

from typing import NamedTuple

import numpy as np

from games.solver.cardset import EVERY_CARD, Words, count
from games.solver.compiled import compiled, jitable
from games.solver.deadlock import is_deadlocked
from games.solver.moves import MOST_MOVES
from games.solver.position import HOME, MOVE_BITS, move_of
from games.solver.transpositions import scramble
from games.variants.moves import list_moves, safe_card, settled, state_after
from games.variants.score import score_of
from games.variants.state import STATE_WORDS, Setup, State, fingerprint, lateness, read_state, write_state

DEEPEST = 160
LONGEST_LINE = 3 * DEEPEST + 52  # room for the chosen moves twice, and for the safe ones
RUNNING, WON, EXHAUSTED, GAVE_UP = range(4)
# The items of `Beam.progress`.
DEPTH, KEPT, NEXT, FOUND, FLOOR, DROPPED, NODES, SEARCH, MOST_HOME, BEST_DEPTH, BEST_LINK, LEAST_RESERVE = (
    range(12)
)

_CHILDREN_EACH, _SEEN_EACH = 4, 32
_LINK, _KEY, _SCORE = range(STATE_WORDS, STATE_WORDS + 3)  # the rest of a row
_INDEX_BITS = 20
_INDEX_MASK = (1 << _INDEX_BITS) - 1
_NO_FLOOR = -1 << 40


class Beam(NamedTuple):
    rows: Words  # the states kept at this depth
    children: Words
    ranks: Words
    seen: Words  # a fingerprint; then the search's number, the lateness and the child's index
    links: Words  # by depth, each kept state's parent and move
    moves: Words
    progress: Words


def empty_beam(width: int) -> Beam:
    """`width` is a power of two."""
    children = _CHILDREN_EACH * width + MOST_MOVES
    return Beam(
        rows=np.empty((width, _SCORE + 1), np.int64),
        children=np.empty((children, _SCORE + 1), np.int64),
        ranks=np.empty(children, np.int64),
        seen=np.zeros((max(1024, _SEEN_EACH * width), 2), np.int64),
        links=np.empty((DEEPEST + 1, width), np.int32),
        moves=np.empty(2 * MOST_MOVES, np.int64),
        progress=np.zeros(LEAST_RESERVE + 1, np.int64),
    )


@compiled
def start(setup: Setup, beam: Beam, state: State) -> None:
    progress, state = beam.progress, settled(setup, state)
    search = progress[SEARCH] + 1
    progress[:] = 0
    progress[SEARCH], progress[KEPT], progress[FLOOR] = search, 1, _NO_FLOOR
    progress[MOST_HOME], progress[LEAST_RESERVE] = count(state.home), state.reserve
    write_state(beam.rows[0], state)


@compiled
def advance(setup: Setup, beam: Beam, nodes: int, noise: int, keeps_lost: bool) -> int:
    """Search about that many more nodes. `noise` varies the scores. `keeps_lost` is for bringing cards home."""
    progress = beam.progress
    limit = progress[NODES] + nodes
    while progress[MOST_HOME] < 52:
        if progress[NEXT] < progress[KEPT]:
            if progress[NODES] >= limit:
                return RUNNING
            _expand(setup, beam, int(progress[NEXT]), noise, keeps_lost)
            progress[NEXT] += 1
            if progress[FOUND] + MOST_MOVES > len(beam.children):
                _keep_best(beam)
        elif not progress[FOUND]:
            return GAVE_UP if progress[DROPPED] else EXHAUSTED
        elif progress[DEPTH] == DEEPEST:
            return GAVE_UP
        else:
            _keep_best(beam)
            _go_deeper(beam)
    return WON


@jitable
def _expand(setup: Setup, beam: Beam, parent: int, noise: int, keeps_lost: bool) -> None:
    progress, state = beam.progress, read_state(beam.rows[parent])
    listed = list_moves(setup, state, beam.moves)
    progress[NODES] += listed + 1
    for move in beam.moves[:listed]:
        child = settled(setup, state_after(setup, state, int(move)))
        link = parent << MOVE_BITS | move
        if not (setup.runs or keeps_lost) and is_deadlocked(child.columns):
            continue
        if count(child.home) > progress[MOST_HOME]:
            progress[MOST_HOME] = count(child.home)
            progress[BEST_DEPTH], progress[BEST_LINK] = progress[DEPTH] + 1, link
            if child.home == EVERY_CARD:
                return
        progress[LEAST_RESERVE] = min(progress[LEAST_RESERVE], child.reserve)
        key = fingerprint(setup, child)
        index = _index_for(beam, key, lateness(setup, child))
        if index < 0:
            continue
        score = score_of(setup, child) + (scramble(key ^ noise) & 63 if noise else 0)
        if score > progress[FLOOR] or index < progress[FOUND]:
            row = beam.children[index]
            write_state(row, child)
            row[_LINK], row[_KEY], row[_SCORE] = link, key, score
            progress[FOUND] = max(progress[FOUND], index + 1)


@jitable
def _index_for(beam: Beam, key: int, late: int) -> int:
    """Where to write a child: over a later twin of it, or at the end. -1 if it has been seen no later."""
    progress = beam.progress
    entry, index = beam.seen[key >> 8 & len(beam.seen) - 1], int(progress[FOUND])
    if entry[0] == key and entry[1] >> _INDEX_BITS + 8 == progress[SEARCH]:
        if entry[1] >> _INDEX_BITS & 255 <= late:
            return -1
        earlier = int(entry[1] & _INDEX_MASK)
        if earlier < index and beam.children[earlier, _KEY] == key:
            index = earlier
    entry[0], entry[1] = key, (progress[SEARCH] << 8 | late) << _INDEX_BITS | index
    return index


@jitable
def _keep_best(beam: Beam) -> None:
    progress, children, width = beam.progress, beam.children, len(beam.rows)
    found = progress[FOUND]
    if found <= width:
        return
    for index in range(found):
        beam.ranks[index] = children[index, _SCORE] << _INDEX_BITS | _INDEX_MASK - index
    least, kept = _nth_largest(beam.ranks, int(found), width - 1), 0
    for index in range(found):
        if children[index, _SCORE] << _INDEX_BITS | _INDEX_MASK - index >= least:
            for word in range(_SCORE + 1):
                children[kept, word] = children[index, word]
            kept += 1
    progress[FOUND], progress[FLOOR], progress[DROPPED] = kept, least >> _INDEX_BITS, 1


@jitable
def _nth_largest(items: Words, size: int, nth: int) -> int:
    """Quickselect. `np.partition` would allocate, and takes seconds to compile."""
    low, high = 0, size - 1
    while low < high:
        pivot, left, right = items[(low + high) // 2], low, high
        while left <= right:
            while items[left] > pivot:
                left += 1
            while items[right] < pivot:
                right -= 1
            if left <= right:
                items[left], items[right] = items[right], items[left]
                left, right = left + 1, right - 1
        low, high = (low, right) if nth <= right else (left, high) if nth >= left else (nth, nth)
    return int(items[nth])


@jitable
def _go_deeper(beam: Beam) -> None:
    progress = beam.progress
    progress[DEPTH] += 1
    for index in range(progress[FOUND]):
        for word in range(STATE_WORDS):
            beam.rows[index, word] = beam.children[index, word]
        beam.links[progress[DEPTH], index] = beam.children[index, _LINK]
    progress[KEPT], progress[NEXT], progress[FOUND], progress[FLOOR] = progress[FOUND], 0, 0, _NO_FLOOR


@compiled
def best_line(setup: Setup, beam: Beam, state: State, line: Words) -> int:
    """Write the moves that bring the most cards home, the safe ones included. Return how many there are."""
    depth, link, length = beam.progress[BEST_DEPTH], beam.progress[BEST_LINK], 0
    for level in range(depth, 0, -1):  # the end of `line` holds the chosen moves meanwhile
        line[len(line) - level] = link & (1 << MOVE_BITS) - 1
        link = beam.links[level - 1, link >> MOVE_BITS]
    level = 1
    while True:
        card = safe_card(setup, state)
        if card:
            move = move_of(card, HOME)
        elif level <= depth:
            move, level = int(line[len(line) - level]), level + 1
        else:
            return length
        state, line[length], length = state_after(setup, state, move), move, length + 1
