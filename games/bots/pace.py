"""How fast each computer rival plays. This needs no compiler, so the server can import it."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from games.rules.moves import TURN, Move

FIRST_LOOK_MOVES = 2.0  # the extra delay before the first move, measured in card moves
REPEATED_HOME_FACTOR = 0.5  # a card goes home faster when the previous move also sent one home
LONG_THINK_CHANCE, LONG_THINK_FACTOR = 0.06, 3.0  # some card moves take much longer than usual


class Pace(NamedTuple):
    turn_ms: int
    card_move_ms: int


PACES = {
    "easy": Pace(turn_ms=1900, card_move_ms=4600),
    "medium": Pace(turn_ms=750, card_move_ms=2300),
    "hard": Pace(turn_ms=450, card_move_ms=1400),
    "expert": Pace(turn_ms=400, card_move_ms=1000),
}


def paced(moves: list[Move], pace: Pace, luck: str) -> Iterator[tuple[Move, int]]:
    """Yield each move with the milliseconds since the previous one. The delays vary, as a person's would."""
    chance = Random(luck).random
    previous = ""
    for move in moves:
        usual: float = pace.turn_ms if move == TURN else pace.card_move_ms
        if not previous:
            usual += FIRST_LOOK_MOVES * pace.card_move_ms
        elif move.endswith("f") and previous.endswith("f"):
            usual *= REPEATED_HOME_FACTOR
        elif move != TURN and chance() < LONG_THINK_CHANCE:
            usual *= LONG_THINK_FACTOR
        yield move, round(usual * (0.5 + (chance() + chance()) / 2))
        previous = move
