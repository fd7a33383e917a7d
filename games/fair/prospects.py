"""Features for draw 3, where most of the stock is out of reach: what could be played soon, given the stock's order.

They come from a quick and hopeful game, in which each round plays every card that can be played, and no card is ever
covered. Playing a talon card brings up the card under it, and regroups those after it.
"""

from itertools import accumulate
from typing import NamedTuple

from games.solver.cardset import (
    EVERY_CARD,
    Cards,
    Words,
    count,
    due_home,
    height_of,
    holders_of,
    packing_on,
    suit_below,
)
from games.solver.column import cards_in, first_card, last_card, last_cards, without_last
from games.solver.compiled import jitable
from games.solver.position import Deal, Position, reserve_top, waste_size

_ROUNDS = 8
_FRONT = 9  # the talon's first cards, which are the hardest to reach

# The first row of each group, and then the number of rows in all.
(
    _HIDDEN,
    _TOP,
    _COLUMN,
    _FRONT_REACH,
    _FRONT_NEEDS,
    _PLACED,
    _PLACED_AT_ONCE,
    _STUCK,
    _REGROUPING,
    _PROGRESS,
    PROSPECTS,
) = accumulate(
    (
        25 * 3 * 5,
        25 * 3 * 5,
        25 * 2 * 3 * 3,
        _FRONT * 3 * 13,
        _FRONT * 2 * 3 * 3 * 2,
        14 * 14,
        14 * 8,
        14 * 5,
        13 * 13,
        12 * 12,
    ),
    initial=0,
)

Rounds = tuple[Cards, Cards, Cards, Cards]  # the cards that have a place by rounds 1, 2 and 4, and by the end


class _Outcome(NamedTuple):
    homeward: Rounds
    packing: Rounds
    home: Cards
    reached: int  # bit n is set if the talon's nth card came up
    played: int  # and here if it was played


@jitable
def add_prospects(deal: Deal, order: Words, position: Position, rows: Words, size: int, first: int) -> int:
    """Write features to `rows` from index `size`, numbering them from `first`. Return the new size."""
    outcome, top, start = _play_hopefully(deal, position), reserve_top(deal, position), size
    hidden = EVERY_CARD & ~(top | position.talon | position.home | cards_in(position.columns))
    stage, freed = (position.reserve > 3) + (position.reserve > 7), 0
    for column in position.columns:
        if column:
            moves, goes_home = (
                _wait(outcome.packing, first_card(column)),
                first_card(column) & outcome.home != 0,
            )
            ways = (moves * 5 + _wait(outcome.homeward, last_card(column))) * 2 + goes_home
            rows[size] = _COLUMN + (ways * 3 + min(2, count(column & EVERY_CARD) - 1)) * 3 + stage
            size, freed = size + 1, freed + (goes_home or moves > 0)
    cards = hidden | top
    while cards:
        card = cards & -cards
        cards ^= card
        waits = (_wait(outcome.homeward, card) * 5 + _wait(outcome.packing, card)) * 3
        group = _TOP + (waits + min(2, freed)) * 5 if card == top else _HIDDEN + (waits + stage) * 5
        rows[size] = group + (height_of(card) + 2) // 3
        size += 1
    size = _add_front(order, position, outcome, hidden | top, rows, size)

    placed, at_once = outcome.homeward[3] | outcome.packing[3], outcome.homeward[0] | outcome.packing[0]
    second = outcome.played & outcome.played - 1
    rows[size] = _PLACED + position.reserve * 14 + count(hidden & placed)
    rows[size + 1] = _PLACED_AT_ONCE + position.reserve * 8 + min(7, count(hidden & at_once))
    rows[size + 2] = _STUCK + count((hidden | top) & ~placed) * 5 + freed
    rows[size + 3] = _REGROUPING + _first_turn(outcome.played) * 13 + _first_turn(second)
    gain = min(11, count(outcome.home ^ position.home) // 2)
    rows[size + 4] = _PROGRESS + gain * 12 + min(11, count(outcome.played) // 2)
    for index in range(start, size + 5):
        rows[index] += first
    return size + 5


@jitable
def _play_hopefully(deal: Deal, position: Position) -> _Outcome:
    columns, home, reached = position.columns, position.home, position.reach
    free, holders, played = reserve_top(deal, position), 0, 0
    homeward = packing = (0, 0, 0, 0)
    for done in range(_ROUNDS):
        lasts = last_cards(columns)
        holders |= lasts
        due, fitting = due_home(home), packing_on(holders)
        homeward, packing = _noted(homeward, due, done), _noted(packing, fitting, done)
        cards = (due | fitting) & position.talon & ~free
        while cards:
            card = cards & -cards
            cards ^= card
            place = reached & 1 << waste_size(deal, position, card)
            free, played = free | card * (place != 0), played | place
        going, packed = due & (free | lasts), fitting & free & ~holders
        if not going | packed:
            break
        home, holders = home | going, holders | packed
        if going & lasts:
            a, b, c, d = columns
            columns = _less(a, going), _less(b, going), _less(c, going), _less(d, going)
        second = played & played - 1
        reached |= played >> 1 | deal.taps << 1 & (played ^ -played) | deal.taps << 2 & (second ^ -second)
    return _Outcome(homeward, packing, home, reached, played)


@jitable
def _less(column: int, going: Cards) -> int:
    return without_last(column) if last_card(column) & going else column


@jitable
def _noted(rounds: Rounds, cards: Cards, done: int) -> Rounds:
    a, b, c, d = rounds
    return a | cards * (done < 1), b | cards * (done < 2), c | cards * (done < 4), d | cards


@jitable
def _wait(rounds: Rounds, card: Cards) -> int:
    """From 4 if the card has a place at once, to 0 if it never has."""
    a, b, c, d = rounds
    return (a & card != 0) + (b & card != 0) + (c & card != 0) + (d & card != 0)


@jitable
def _first_turn(places: int) -> int:
    """The turn of the stock that shows the first of these places, from 0. It is 12 if there is none."""
    return (count((places & -places) - 1) - 1) // 3 if places else 12


@jitable
def _add_front(
    order: Words, position: Position, outcome: _Outcome, reserve: Cards, rows: Words, size: int
) -> int:
    """A card is in the way for longer if the cards that it needs lie under it."""
    place = under = 0
    uncovered = position.talon | reserve | last_cards(position.columns)
    for card_number in order:
        card = 1 << card_number
        if card & position.talon:
            played, ahead = outcome.played >> place + 1 & 1, suit_below(card)
            reach = (outcome.reached >> place + 1 & 1) + played
            rows[size] = _FRONT_REACH + (place * 3 + reach) * 13 + height_of(card)
            needs = (place * 2 + (ahead & under != 0)) * 3 + count(holders_of(card) & uncovered & ~under)
            rows[size + 1] = _FRONT_NEEDS + (needs * 3 + min(2, count(ahead & reserve))) * 2 + played
            size, place, under = size + 2, place + 1, under | card
            if place == _FRONT:
                break
    return size
