"""What a computer does next in Racing Demon, and how long it takes."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from games.rules import demon
from games.rules.cards import RANKS, Card, Pile, is_red
from games.rules.demon import Round
from games.rules.moves import TURN, Move, is_run, moving_cards
from games.rules.table import Table

FIRST_LOOK_MS = 1500  # added to a round's first move
HESITATION_CHANCE, HESITATION_FACTOR = 0.06, 2.5


class Habits(NamedTuple):
    turn_ms: int
    card_move_ms: int
    notice_ms: int  # how long a rival's card lies on a shared pile before this player sees it
    overlooks: float  # the chance of missing a card move at one look
    plans: bool  # moves runs to free a card, and packs a waste card only if that leads somewhere


STRENGTHS = {
    "easy": Habits(turn_ms=1800, card_move_ms=3600, notice_ms=3000, overlooks=0.25, plans=False),
    "medium": Habits(turn_ms=1200, card_move_ms=2400, notice_ms=1800, overlooks=0.12, plans=False),
    "hard": Habits(turn_ms=850, card_move_ms=1700, notice_ms=1100, overlooks=0.05, plans=True),
    "expert": Habits(turn_ms=550, card_move_ms=1100, notice_ms=600, overlooks=0.02, plans=True),
}


class Plan(NamedTuple):
    """A move to make `ms` from now. A rival may take its place first, and then it is dropped."""

    move: Move | None  # None to look again
    ms: int


def plan(state: Round, seat: int, habits: Habits, luck: Random, pile_ages_ms: Sequence[int]) -> Plan:
    """For a round that is not over. `pile_ages_ms` is the time since each shared pile last changed."""
    table = state.tables[seat]
    piles = zip(state.foundations, state.owners, pile_ages_ms, strict=True)
    noticed = tuple(top for top, owner, age in piles if owner == seat or age >= habits.notice_ms)
    move = _choose(table, noticed, habits, luck)
    usual: float = habits.turn_ms if move == TURN else habits.card_move_ms
    if luck.random() < HESITATION_CHANCE:
        usual *= HESITATION_FACTOR
    return Plan(move, round(usual * luck.triangular(0.6, 1.4)))


def _choose(table: Table, noticed: Pile, habits: Habits, luck: Random) -> Move | None:
    card_moves = [
        move for move in (*demon.home_moves(noticed, table), *demon.own_moves(table)) if move != TURN
    ]
    rated = ((_worth(table, noticed, move, habits.plans), move) for move in card_moves)
    seen = [(worth, move) for worth, move in rated if worth and luck.random() >= habits.overlooks]
    if seen:
        return max(seen)[1]
    return TURN if table.talon else None


def _worth(table: Table, noticed: Pile, move: Move, plans: bool) -> int:
    """Higher is better, and 0 is not worth making. Anything that shortens the reserve comes first."""
    source, home = move[0], move[1] == "f"
    if source == "w":
        return 3 if home else int(not plans or _is_a_step(table, table.waste[-1]))
    if source == "r":
        return 6 if home else 4
    left = table.columns[int(source) - 1][: -len(moving_cards(table, move))]
    if is_run(move):
        return 2 if plans and demon.pile_for(noticed, left[-1]) is not None else 0
    return 3 if left else 6 if home else 5


def _is_a_step(table: Table, card: Card) -> bool:
    """Whether a column that is built down from this card could take the reserve's top card, or a whole column."""
    for waiting in (table.reserve[-1], *(column[0] for column in table.columns)):
        steps = RANKS.index(card[0]) - RANKS.index(waiting[0])
        if steps > 0 and (is_red(card) != is_red(waiting)) == (steps % 2 == 1):
            return True
    return False
