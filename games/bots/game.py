"""Playing whole games with a simulated player."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from games.bots.careful import MOST_OPTIONS, careful_option
from games.bots.casual import casual_move
from games.bots.moves import GIVE_UP, MOVE_TEXTS, TURN, Numbers, cards_home, hide_unseen, move_cards, turn
from games.bots.position import POSITION, Positions, pack
from games.bots.rng import rng_for
from games.rules.moves import Move
from games.rules.table import Table
from games.solver.compiled import compiled

# An upper bound on a game's moves. At most 34 + 13 cards enter the columns, each can head one column move, and 51 go
# home. Each of those card moves comes within four passes of 35 taps.
LONGEST_GAME = 150 * 4 * 35


class Player(NamedTuple):
    name: str
    lookahead: int  # how many card moves the player looks ahead


CASUAL = Player("casual", 0)
CAREFUL = Player("careful", 3)


class Game(NamedTuple):
    home: int
    line: bytes

    @property
    def won(self) -> bool:
        return self.home == 52

    @property
    def moves(self) -> list[Move]:
        return [MOVE_TEXTS[move] for move in self.line]


def games(player: Player, table: Table, luck: str) -> Iterator[Game]:
    """Yield an endless series of independent games from one table.

    `luck` seeds the player's random choices, so the same text always gives the same series.
    """
    start, rng = pack(table), rng_for(luck)
    plan = np.zeros(player.lookahead + 1, POSITION)
    options = np.zeros((player.lookahead, MOST_OPTIONS), np.int64)
    line = np.empty(LONGEST_GAME, np.uint8)
    while True:
        home, length = play_out(start.copy(), plan, options, rng, line)
        yield Game(home, line[:length].tobytes())


def win_rate(player: Player, table: Table, luck: str, plays: int) -> float:
    return sum(game.won for game in islice(games(player, table, luck), plays)) / plays


@compiled
def play_out(
    table: Positions, plan: Positions, options: Numbers, rng: Numbers, line: np.typing.NDArray[np.uint8]
) -> tuple[int, int]:
    """Play one game. Write its moves to `line`, and return the number of cards home and the number of moves.

    Only this function has the real position. The players choose from `plan[0]`, in which unseen cards are hidden.
    """
    position = table[0]
    length = passes = 0
    while cards_home(position) < 52:
        plan[0] = position
        hide_unseen(plan[0])
        taps = 0
        if len(plan) == 1:
            move = casual_move(plan[0], passes, rng)
        elif position["unseen"]:
            move = TURN
        else:
            move = careful_option(plan, options, rng)
            if move != GIVE_UP:
                taps, move = move // 32, move % 32
        if move == GIVE_UP:
            break
        for _ in range(taps + (move == TURN)):
            turn(position)
            passes += position["turned"] == 0
            line[length] = TURN
            length += 1
        if move != TURN:
            move_cards(position, move)
            passes = 0
            line[length] = move
            length += 1
    return cards_home(position), length
