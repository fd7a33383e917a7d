"""One step of a beam search: every position that one more card move leads to, with a score for each."""

from games.solver.cardset import Words, count, suit_below
from games.solver.column import first_card
from games.solver.compiled import compiled, jitable
from games.solver.deadlock import is_deadlocked
from games.solver.encoding import spell_out
from games.solver.moves import list_moves
from games.solver.position import (
    HOME,
    Deal,
    Position,
    after,
    place_of,
    read_position,
    reserve_top,
    write_position,
)
from games.solver.transpositions import key_of, scramble

# A row is a position's nine words, and then these. A pack is a card move that does not go home.
PACKS, SCORE, PARENT, MOVE = 9, 10, 11, 12
ROW_WORDS = 13


@compiled
def expand(
    deal: Deal, rows: Words, children: Words, seen: Words, moves: Words, weights: Words, most_packs: int
) -> tuple[int, int]:
    """Fill `children` from `rows`, until it is full. Return how many there are, and how many rows were used.

    `seen` is an empty hash table, whose size is a power of two.
    """
    found = 0
    for parent in range(len(rows)):
        row = rows[parent]
        position = read_position(row, 0)
        listed = list_moves(deal, position, moves)
        if found + listed > len(children):
            return found, parent
        for move in moves[:listed]:
            packs, child = row[PACKS] + (place_of(move) != HOME), after(deal, position, move)
            if packs > most_packs or not _is_new(seen, child):
                continue
            if place_of(move) != HOME and is_deadlocked(child.columns):
                continue
            new = children[found]
            write_position(new, child)
            new[PACKS], new[PARENT], new[MOVE] = packs, parent, move
            new[SCORE] = _score(deal, child, packs, weights)
            found += 1
    return found, len(rows)


@compiled
def spell(deal: Deal, start: Position, line: Words) -> None:
    spell_out(deal, start, line, len(line))


@jitable
def _is_new(seen: Words, position: Position) -> bool:
    key = key_of(position, False).fingerprint ^ scramble(position.reach) | 1
    slot = key >> 1 & len(seen) - 1
    while seen[slot] and seen[slot] != key:
        slot = slot + 1 & len(seen) - 1
    is_new = not seen[slot]
    seen[slot] = key
    return is_new


@jitable
def _score(deal: Deal, position: Position, packs: int, weights: Words) -> int:
    """Lower is better. It counts packs, reserve cards, and how far the cards that matter are from going home."""
    away, top = ~position.home, reserve_top(deal, position)
    to_top = count(suit_below(top) & away) if top else 0
    nearest = 13
    for column in position.columns:
        nearest = min(nearest, count(suit_below(first_card(column)) & away) if column else 0)
    return int(
        weights[0] * packs + weights[1] * position.reserve + weights[2] * to_top + weights[3] * nearest
    )
