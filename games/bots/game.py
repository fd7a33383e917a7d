"""Playing whole games with a simulated player."""

from collections.abc import Iterator
from inspect import unwrap
from itertools import islice
from typing import NamedTuple

import numpy as np

from games.bots.careful import MOST_OPTIONS, PLAN_WORDS, careful_option
from games.bots.casual import ANY_CARD_MOVE, ANY_MOVE, OBVIOUS_MOVE, casual_option
from games.bots.options import NO_OPTION, after_option, source_pile, taps_of, target_pile
from games.bots.rng import rng_for
from games.bots.stock import after_tap, waste_top
from games.rules.moves import TURN, Move
from games.rules.table import Table
from games.solver.cardset import EVERY_CARD, KINDS, Words, count
from games.solver.compiled import compiled
from games.solver.encoding import encode, turning_order
from games.solver.position import Deal, Position, reserve_top

# In a game's line, a card move is 5 × its source pile + its target pile.
MOVE_TEXTS = (*(source + target for source in "1234rw" for target in "1234f"), TURN)
TAP = MOVE_TEXTS.index(TURN)

# An upper bound on a game's moves. At most 34 + 13 cards enter the columns, each can head one column move, and 51 go
# home. Each of those card moves comes within four passes of 35 taps.
LONGEST_GAME = 150 * 4 * 35


class Player(NamedTuple):
    name: str
    lookahead: int  # how many card moves the player looks ahead
    habit: int = OBVIOUS_MOVE  # how a player who does not look ahead chooses


RANDOM = Player("random", 0, ANY_MOVE)
HASTY = Player("hasty", 0, ANY_CARD_MOVE)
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


def games(
    player: Player, table: Table, luck: str, knows_stock: bool = False, interpreted: bool = False
) -> Iterator[Game]:
    """Yield an endless series of independent games from one table.

    `luck` seeds the player's random choices, so the same text always gives the same series. With `knows_stock`,
    a careful player does not first turn through the stock. `interpreted` plays the same games about 200 times more
    slowly, but needs nothing compiled.
    """
    if max(map(len, table.columns)) > KINDS:
        raise ValueError(
            f"A simulated player cannot take up a game with a column of more than {KINDS} cards."
        )
    deal, start = encode(table)
    known = deal._replace(reserve=np.zeros_like(deal.reserve))
    order, rng = 1 << turning_order(table), rng_for(luck)
    plan = np.zeros((player.lookahead, PLAN_WORDS), np.int64)
    options = np.zeros((player.lookahead, MOST_OPTIONS), np.int64)
    line = np.empty(LONGEST_GAME, np.uint8)
    play = unwrap(play_out) if interpreted else play_out
    while True:
        home, length = play(deal, known, start, order, plan, options, rng, line, player.habit, knows_stock)
        yield Game(home, line[:length].tobytes())


def win_rate(player: Player, table: Table, luck: str, plays: int) -> float:
    return sum(game.won for game in islice(games(player, table, luck), plays)) / plays


@compiled
def play_out(
    deal: Deal,
    known: Deal,
    position: Position,
    order: Words,
    plan: Words,
    options: Words,
    rng: Words,
    line: np.typing.NDArray[np.uint8],
    habit: int,
    knows_stock: bool,
) -> tuple[int, int]:
    """Play one game. Write its moves to `line`, and return the number of cards home and the number of moves.

    Only this function has the real deal. A player who does not look ahead is shown the top cards of the reserve and the
    waste. The careful player turns the whole stock first, and then gets `known`, which has only the reserve cards seen
    so far.
    """
    length = passes = 0
    known.reserve[:] = 0
    while len(plan) and not knows_stock and position.turned < count(position.talon):
        position, line[length] = after_tap(deal, position), TAP
        length += 1
    while position.home != EVERY_CARD:
        top = reserve_top(deal, position)
        if len(plan):
            known.reserve[position.reserve] = top
            option = careful_option(known, position, plan, options, rng)
        else:
            option = casual_option(habit, position, top, waste_top(deal, position, order), passes, rng)
        if option != NO_OPTION:
            line[length : length + taps_of(option)] = TAP
            length += taps_of(option)
            position, passes = after_option(deal, position, option), 0
            line[length] = 5 * source_pile(option) + target_pile(option)
        elif len(plan) or passes > 2 or not position.talon:
            break
        else:
            position, line[length] = after_tap(deal, position), TAP
            passes += position.turned == 0
        length += 1
    return count(position.home), length
