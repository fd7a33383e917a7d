"""The gestures with which a player makes a game's moves at the table. A tap, a drag and a hold each count as one."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from games.rules.moves import TURN, Move, legal_moves, play, play_all
from games.rules.stock import turnings
from games.rules.table import Table

# How the player turns the stock: by a tap for each turn, by holding it, or also by a tap in the stock view.
Way = Literal["tap", "hold", "view"]


class Gesture(NamedTuple):
    kind: Literal["tap", "hold", "view", "card", "finish"]
    moves: Sequence[Move]


def gestures(table: Table, line: Sequence[Move], way: Way) -> Iterator[Gesture]:
    """Play a won line from the deal, as far as the point where the table offers to finish it."""
    unseen = set(table.stock)
    for turning, group in groupby(line, lambda move: move == TURN):
        moves = list(group)
        while moves:
            if (turns := turns_to_finish(table)) is not None:
                if turns:  # with no turn left to make, the table does not wait to be asked
                    yield Gesture("finish", [])
                return
            gesture = (
                turning_gesture(table, len(moves), way, unseen) if turning else Gesture("card", moves[:1])
            )
            yield gesture
            table, moves = play_all(table, gesture.moves), moves[len(gesture.moves) :]
            unseen -= set(table.waste)


def turning_gesture(table: Table, turns: int, way: Way, unseen: set[str]) -> Gesture:
    """The first gesture of this many turns."""
    if way == "tap":
        return Gesture("tap", [TURN])
    tables = turnings(table)
    # The view goes the shortest way, and only to a card that has been seen.
    if (
        way == "view"
        and turns < len(tables)
        and tables[turns].waste
        and tables[turns].waste[-1] not in unseen
    ):
        return Gesture("view", [TURN] * turns)
    # A hold stops at the end of a pass. One that starts there turns the waste over, and goes on.
    held = next((count for count in range(1, turns) if not play_all(table, [TURN] * count).stock), turns)
    return Gesture("hold" if held > 1 else "tap", [TURN] * held)


def turns_to_finish(table: Table) -> int | None:
    """The turns in the table's own finish, which only sends cards home, or None if that cannot win."""
    if len(table.reserve) > 1:
        return None
    total = 0
    while table.home < 52:
        homeward = (
            (turns, play(turned, move))
            for turns, turned in enumerate(turnings(table))
            for move in legal_moves(turned)
            if move[1:] == "f"
        )
        if not (step := next(homeward, None)):
            return None
        total, table = total + step[0], step[1]
    return total
