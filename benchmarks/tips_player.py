"""A simulated player with one habit for each tip. It looks one card move ahead, and sees no face-down card.

It scores every card move that turning the stock can bring up, and makes the best. A habit adds to some scores.
"""

from collections.abc import Callable
from enum import IntEnum
from typing import cast

import numba
import numpy as np

from games.bots.careful import MOST_OPTIONS, list_options
from games.bots.options import (
    FOUNDATION,
    NO_OPTION,
    RESERVE,
    WASTE,
    Option,
    after_option,
    source_pile,
    taps_of,
    target_pile,
    targets,
)
from games.bots.rng import random_percent, rng_for
from games.rules.cards import height
from games.rules.table import Table
from games.solver.cardset import (
    BASE_CARDS,
    EVERY_CARD,
    KINDS,
    Cards,
    Words,
    due_home,
    kind_of,
    shifted,
    suit_below,
    with_twins,
)
from games.solver.column import column_of_one, first_kind, last_card, last_kind
from games.solver.compiled import jitable
from games.solver.encoding import encode
from games.solver.position import Deal, Position, card_of, reserve_top, waste_size


class Habit(IntEnum):
    RESERVE_FIRST = 1
    KING_ON_ACE = 2
    BUILD_TO_JOIN = 4
    EMPTY_COLUMNS = 8
    LOOK_FIRST = 16
    REGROUP = 32
    NEVER_BURY = 64
    NEVER_COVER_BASE = 128
    LEAVE_IN_STOCK = 256
    DELAY_REFILL = 512
    BUILD_BEFORE_EMPTYING = 1024


# A random number from 0 to 99 is added to these.
FREES_RESERVE_CARD = 2000
MAKES_ROOM_FOR_RESERVE = 350
ALLOWS_JOIN = 300  # half as much if one more card is needed
DUE_CARD_IN_REACH = 150
STOCK_TO_COLUMN = -250  # outweighed by a reason to build
TAP = -3
TAP_WITHOUT_LOOKING = -100_000  # so the first card that fits is played
LATER = -4000
LAST_RESORT = -(10**9)


class Attempt:
    """One deal, which can be played with any habits. Each play has the same random numbers."""

    def __init__(self, table: Table, luck: str) -> None:
        self.deal, self.start = encode(table)
        self.known = self.deal._replace(reserve=np.zeros_like(self.deal.reserve))
        self.king, self.rng = height("KS", table.base), rng_for(luck)

    def wins(self, habits: int) -> bool:
        return _compiled_wins(self.deal, self.known, self.start, self.king, habits, self.rng.copy())


def _wins(deal: Deal, known: Deal, position: Position, king: int, habits: int, rng: Words) -> bool:
    options = np.empty(MOST_OPTIONS, np.int64)
    known.reserve[:] = 0
    while position.home != EVERY_CARD:
        known.reserve[position.reserve] = reserve_top(deal, position)
        choice, best = NO_OPTION, 0
        for option in options[: list_options(known, position, 0, options)]:
            if habits & Habit.KING_ON_ACE or not _is_king_on_ace(position, option, king):
                score = _score(known, position, option, habits) + random_percent(rng)
                if choice == NO_OPTION or score > best:
                    choice, best = option, score
        if choice == NO_OPTION:
            return False
        position = after_option(deal, position, choice)
    return True


# Not `compiled`, whose cache would not notice a change in the bots.
_compiled_wins = cast("Callable[..., bool]", numba.njit(_wins))


@jitable
def _score(known: Deal, position: Position, option: Option, habits: int) -> int:
    source, target, after = source_pile(option), target_pile(option), after_option(known, position, option)
    top = reserve_top(known, position)
    top_fits = top != 0 and targets(position, column_of_one(top)) != 0
    refills = source < RESERVE and after.reserve < position.reserve
    score = taps_of(option) * (TAP if habits & Habit.LOOK_FIRST else TAP_WITHOUT_LOOKING)
    if habits & Habit.RESERVE_FIRST:
        if source == RESERVE:
            score += FREES_RESERVE_CARD
        elif top and not (refills or top_fits) and targets(after, column_of_one(top)):
            score += MAKES_ROOM_FOR_RESERVE
    if habits & Habit.BUILD_TO_JOIN and source >= RESERVE and target != FOUNDATION:
        score += _nearness_to_joins(after, target)
    if habits & Habit.EMPTY_COLUMNS and refills:
        score += FREES_RESERVE_CARD
    if habits & Habit.REGROUP and source == WASTE:
        score += DUE_CARD_IN_REACH * _count_in_reach(known, after, due_home(after.home))
    if habits & Habit.LEAVE_IN_STOCK and source == WASTE and target != FOUNDATION:
        score += STOCK_TO_COLUMN
    if habits & Habit.NEVER_BURY and target != FOUNDATION and _buries(position, after, target):
        score += LAST_RESORT
    if (
        habits & Habit.NEVER_COVER_BASE
        and target != FOUNDATION
        and last_card(position.columns[target]) & BASE_CARDS
    ):
        score += LAST_RESORT
    if habits & Habit.DELAY_REFILL and refills and top_fits:
        score += LATER
    if habits & Habit.BUILD_BEFORE_EMPTYING and refills and target == FOUNDATION:
        fitting = shifted(with_twins(card_of(option)), KINDS - 1)
        if fitting & top or _count_in_reach(known, position, fitting):
            score += LATER
    return score


@jitable
def _is_king_on_ace(position: Position, option: Option, king: int) -> bool:
    target = target_pile(option)
    return target != FOUNDATION and position.columns[target] != 0 and kind_of(card_of(option)) % 13 == king


@jitable
def _nearness_to_joins(position: Position, target: int) -> int:
    score = 0
    for index in range(4):
        if index != target and position.columns[index]:
            needed = (last_kind(position.columns[target]) - first_kind(position.columns[index]) - 1) % KINDS
            score += ALLOWS_JOIN >> needed if needed < 2 else 0
    return score


@jitable
def _count_in_reach(known: Deal, position: Position, cards: Cards) -> int:
    """How many of these cards turning the stock can bring up."""
    found, cards = 0, cards & position.talon
    while cards:
        found += position.reach >> waste_size(known, position, cards) & 1
        cards &= cards - 1
    return found


@jitable
def _buries(before: Position, after: Position, target: int) -> bool:
    """Whether a card that was added to the column lies on a lower card of its suit."""
    added = (after.columns[target] ^ before.columns[target]) & EVERY_CARD
    while added:
        if suit_below(added) & before.columns[target]:
            return True
        added &= added - 1
    return False
