"""What the fair player can choose between under other rules than classic.

With runs, a card may have a move only after other cards are shuffled. A plan is any such shuffles and then that move.
"""

import hashlib
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.fair.options import Option, first_option
from games.fair.trial import Budget, Trial
from games.fair.view import face_down, with_face_down
from games.rules.moves import TURN, Move
from games.rules.outlook import has_dead_column
from games.rules.stock import never_turned
from games.rules.table import Table
from games.solver.cardset import Words
from games.solver.moves import MOST_MOVES
from games.variants.beam import empty_beam
from games.variants.real_moves import Aim, aims_of, moves_for
from games.variants.sampling import ONE_TURN, moves_of, score_moves
from games.variants.state import setup_of, state_of

BUDGET = Budget(nodes=150_000, fewest=16, fewest_for_best=32, most=200, second_opinion=160)
SHUFFLES_A_ROUND = 8
WIDTH = 4
TURNING = Aim("", False, None)


class Plan(NamedTuple):
    aim: Aim
    code: int  # the search's move
    moves: tuple[Move, ...]

    @property
    def first(self) -> Option:
        return Option(0, TURN) if self.aim == TURNING else first_option(self.moves)

    def comes_back(self, table: Table) -> bool:
        """Whether it takes a card from a foundation."""
        return self.aim != TURNING and self.aim.card in table.foundation(self.aim.card[1])


def aim_of(table: Table, option: Option) -> Aim:
    """With runs, it makes no difference which column takes a card."""
    return Aim(option.card(table), option.goes_home, None if table.rules.runs else option.onto(table))


@lru_cache(maxsize=8)  # following a line asks about each table up to three times
def plans_of(table: Table) -> list[Plan]:
    """In an order that shuffling does not change. None leaves a dead column, or needs a card that has never shown."""
    if has_dead_column(table):
        return []
    listed = np.zeros(2 * MOST_MOVES, np.int64)
    codes = listed[: moves_of(setup_of(table), state_of(table), listed)].tolist()
    unknown = set(table.talon) - set(table.waste[-1:]) if never_turned(table) else ()
    plans = [
        Plan(aim, code, tuple(moves))
        for code, aim in zip(codes, aims_of(table, codes), strict=True)
        if aim.card not in unknown and (moves := moves_for(table, aim))
    ]
    return [*plans, Plan(TURNING, ONE_TURN, (TURN,))] if never_turned(table) else plans


class VariantTrial(Trial):
    """Its searches take no card from a foundation, or taking one now would seem to gain nothing over waiting."""

    def __init__(self, table: Table, plans: list[Plan], purpose: str) -> None:
        self.table, self.unseen = table, face_down(table)
        super().__init__(len(plans), BUDGET, f"{purpose} {' '.join(self.unseen)}")
        self.codes, self.beam = np.array([plan.code for plan in plans], np.int64), empty_beam(WIDTH)

    def search_round(self, chosen: NDArray[np.intp]) -> Words:
        scores = np.zeros((SHUFFLES_A_ROUND, len(chosen)), np.int64)
        for row in range(SHUFFLES_A_ROUND):
            keys = hashlib.shake_128(f"{self.luck} {self.shuffles + row}".encode()).digest(
                4 * len(self.unseen)
            )
            order = np.frombuffer(keys, ">u4").argsort(kind="stable")
            guess = with_face_down(self.table, tuple(self.unseen[index] for index in order))
            setup = setup_of(guess)._replace(from_foundation=False)
            self.nodes += score_moves(setup, self.beam, state_of(guess), self.codes[chosen], scores[row])
        return scores
