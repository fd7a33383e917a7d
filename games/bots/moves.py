"""A second implementation of the rules, for packed positions. The tests check it against `games.rules`."""

import numpy as np

from games.bots.position import FACE_DOWN, NOTHING, PACKS_ON, Position
from games.solver.compiled import jitable

# A card move is 5 × source + target, where 0 to 3 are the columns.
RESERVE, WASTE = 4, 5
HOME = 4
TURN = 30
GIVE_UP = -1
MOVE_TEXTS = (*(source + target for source in "1234rw" for target in "1234f"), "s")

Numbers = np.typing.NDArray[np.int64]


@jitable
def top_card(position: Position, source: int) -> int:
    card: int = NOTHING
    if source < RESERVE:
        card = position["last"][source]
    elif source == RESERVE and position["reserve_size"]:
        card = position["reserve"][position["reserve_size"] - 1]
    elif source == WASTE and position["turned"]:
        card = position["talon"][position["turned"] - 1]
    return card


@jitable
def targets(position: Position, source: int) -> int:
    """Return a bit mask of the targets to which this pile can move."""
    card = top_card(position, source)
    if card >= NOTHING:
        return 0
    found = 1 << HOME if position["home"][card % 4] == card // 4 else 0
    if source < RESERVE:
        card = position["first"][source]
    for column in range(4):
        last = position["last"][column]
        if column != source and (PACKS_ON[card, last] or (last == NOTHING and source == WASTE)):
            found |= 1 << column
    return found


@jitable
def after_turn(position: Position, turned: int) -> int:
    """The size of the waste after one more tap on the stock."""
    size: int = position["talon_size"]
    further: int = turned + position["draw"]
    return 0 if turned == size else min(size, further)


@jitable
def turn(position: Position) -> None:
    position["turned"] = after_turn(position, position["turned"])
    position["unseen"] = min(position["unseen"], position["talon_size"] - position["turned"])


@jitable
def move_cards(position: Position, move: int) -> None:
    """Make a legal card move, and refill the column that it empties."""
    source, target = move // 5, move % 5
    first = last = top_card(position, source)
    if source == WASTE:
        position["turned"] -= 1
        position["talon_size"] -= 1
        for index in range(position["turned"], position["talon_size"]):
            position["talon"][index] = position["talon"][index + 1]
    elif source == RESERVE:
        position["reserve_size"] -= 1
    elif target == HOME and position["first"][source] != last:
        position["last"][source] = position["under"][last]
    else:
        first = position["first"][source]
        refill = NOTHING
        if position["reserve_size"]:
            position["reserve_size"] -= 1
            refill = position["reserve"][position["reserve_size"]]
        position["first"][source] = position["last"][source] = refill

    if target == HOME:
        position["home"][last % 4] += 1
    else:
        position["under"][first] = position["last"][target]
        if position["last"][target] == NOTHING:
            position["first"][target] = first
        position["last"][target] = last


@jitable
def hide_unseen(position: Position) -> None:
    """Hide every card that a person at this table could not know. Call this on a copy of the real position."""
    for index in range(position["reserve_size"] - 1):
        position["reserve"][index] = FACE_DOWN
    for index in range(position["talon_size"] - position["unseen"], position["talon_size"]):
        position["talon"][index] = FACE_DOWN


@jitable
def cards_home(position: Position) -> int:
    count = 0
    for suit in range(4):
        count += position["home"][suit]
    return count
