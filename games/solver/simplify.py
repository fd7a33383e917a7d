"""Simplifies a winning line so that it makes natural hints. A change is kept only if the line still wins.

A line that does not win can be simplified too. It then still brings the same cards home.
"""

from games.solver.cardset import Words
from games.solver.compiled import jitable
from games.solver.position import (
    HOME,
    Deal,
    Move,
    Position,
    after,
    card_of,
    is_legal,
    move_of,
    place_of,
    taps_to,
)


@jitable
def simplify_line(deal: Deal, position: Position, line: Words, length: int) -> int:
    """Rewrite the line in place, and return its new length."""
    length = _drop_needless(deal, position, line, length)
    while True:
        _bring_forward(deal, position, line, length)
        before, length = length, _drop_needless(deal, position, line, length)
        if length == before:
            return length


@jitable
def _drop_needless(deal: Deal, position: Position, line: Words, length: int) -> int:
    """Remove each move onto a column that the win does not need, or replace it by sending the card straight home."""
    index = 0
    while index < length:
        move = int(line[index])
        if place_of(move) != HOME:
            if _still_wins(deal, position, line, index, length, index):
                length = _remove(line, index, length)
                continue
            homeward = move_of(card_of(move), HOME)
            if is_legal(deal, position, homeward):
                later = index + 1
                while later < length and line[later] != homeward:
                    later += 1
                if later < length and _still_wins(
                    deal, after(deal, position, homeward), line, index + 1, length, later
                ):
                    line[index] = move = homeward
                    length = _remove(line, later, length)
        position = after(deal, position, move)
        index += 1
    return length


@jitable
def _bring_forward(deal: Deal, position: Position, line: Words, length: int) -> None:
    """Reorder the line so that each step plays the easiest of the remaining moves, which saves stock turns."""
    for index in range(length):
        chosen, least = index, _effort(deal, position, int(line[index]))
        for later in range(index + 1, length):
            move = int(line[later])
            if least and is_legal(deal, position, move):
                effort = _effort(deal, position, move)
                if effort < least and _still_wins(
                    deal, after(deal, position, move), line, index, length, later
                ):
                    chosen, least = later, effort
        move = int(line[chosen])
        for later in range(chosen, index, -1):
            line[later] = line[later - 1]
        line[index] = move
        position = after(deal, position, move)


@jitable
def _effort(deal: Deal, position: Position, move: Move) -> int:
    """A move is easier if it needs fewer stock turns. Between equals, a move home is easier."""
    return 2 * taps_to(deal, position, card_of(move)) + (place_of(move) != HOME)


@jitable
def _still_wins(deal: Deal, position: Position, line: Words, start: int, length: int, skipped: int) -> bool:
    """Whether the rest of the line is still legal without the move at `skipped`. If so, it still wins."""
    for index in range(start, length):
        if index != skipped:
            move = int(line[index])
            if not is_legal(deal, position, move):
                return False
            position = after(deal, position, move)
    return True


@jitable
def _remove(line: Words, index: int, length: int) -> int:
    for later in range(index + 1, length):
        line[later - 1] = line[later]
    return length - 1
