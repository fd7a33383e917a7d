"""Describes a position to the network, as a list of features. It uses no face-down card's place in the reserve.

A feature is a row of the network's first layer. Each group of features below combines a few small counts.
"""

from itertools import accumulate
from typing import NamedTuple

from games.fair.prospects import PROSPECTS, add_prospects
from games.solver.cardset import (
    BASE_CARDS,
    EVERY_CARD,
    ONE_SUIT,
    SUIT_STEP,
    Cards,
    Words,
    between,
    count,
    due_home,
    height_of,
    holders_of,
    kind_of,
    packing_on,
    shifted,
    suit_below,
    twins_of,
    with_twins,
)
from games.solver.column import cards_in, first_card, last_card, last_cards
from games.solver.compiled import jitable
from games.solver.position import Deal, Position, gaps_in, reserve_top

MOST_FEATURES = 200  # of one position
_DISTANCES = 6 * 6  # the values of `_distances`
_IDENTITIES = 13 * 4  # the values of `_identity`
_LONGEST_BRIDGE = 12

# The first row of each group, and then the number of rows in all.
(
    _TALON_ACCESS,
    _TALON_PLACE,
    _HIDDEN_ACCESS,
    _HIDDEN_HOLDERS,
    _COVERED,
    _COLUMN_ENDS,
    _COLUMN_ACCESS,
    _COLUMN_NEEDS,
    _COLUMN_BRIDGE,
    _TOP_BRIDGE,
    _TOP,
    _RESERVE_SIZE,
    _TALON_SIZE,
    _MOBILITY,
    _FOUNDATIONS,
    _PROSPECTS,
    FEATURES,
) = accumulate(
    (
        _DISTANCES * 3 * 2 * 3,
        _IDENTITIES * 4 * 3,
        _DISTANCES * 3 * 4,
        _IDENTITIES * 3 * 3,
        _IDENTITIES * 6,
        13 * 13,
        _DISTANCES * 4 * 3,
        5 * 7 * 3,
        _LONGEST_BRIDGE * 3 * 2,
        _LONGEST_BRIDGE * 3,
        1 + _DISTANCES * 13,
        14,
        35,
        8 * 5,
        14 * 14,
        PROSPECTS,
    ),
    initial=0,
)

Distances = tuple[Cards, Cards, Cards]  # the cards whose distance has each of three bits set


class _Sets(NamedTuple):
    top: Cards
    hidden: Cards
    packed: Cards  # in the columns
    from_home: Distances
    from_column: Distances
    twin_states: Distances


@jitable
def list_features(deal: Deal, order: Words, position: Position, rows: Words) -> int:
    """Write the position's features to `rows`, and return how many there are. `order` is the talon's order."""
    sets = _sets_of(deal, position)
    size = _add_talon(deal, order, position, sets, rows)
    size = _add_hidden(position, sets, rows, size)
    for index in range(4):
        if position.columns[index]:
            size = _add_column(position, index, sets, rows, size)
    rows[size] = _TOP + (1 + _distances(sets, sets.top) * 13 + height_of(sets.top) if sets.top else 0)
    rows[size + 1] = _RESERVE_SIZE + position.reserve
    for colour in range(2):
        home = position.home >> 2 * colour
        one, other = count(home & ONE_SUIT), count(home & ONE_SUIT << 1)
        rows[size + 2 + colour] = _FOUNDATIONS + min(one, other) * 14 + max(one, other)
    return add_prospects(deal, order, position, rows, size + 4, _PROSPECTS) if deal.draw == 3 else size + 4


@jitable
def _sets_of(deal: Deal, position: Position) -> _Sets:
    top, talon, packed = reserve_top(deal, position), position.talon, cards_in(position.columns)
    lasts, hidden = last_cards(position.columns), EVERY_CARD & ~(top | talon | position.home | packed)
    return _Sets(
        top,
        hidden,
        packed,
        _spread(due_home(position.home), talon | lasts | top, True),
        _spread(packing_on(lasts), talon | top, False),
        (twins_of(hidden | top | packed), twins_of(talon | packed), 0),
    )


@jitable
def _spread(playable: Cards, free: Cards, homeward: bool) -> Distances:
    """A playable card is at distance 1. One that needs a free card played first is at 2, and so on up to 5 or more."""
    low = middle = high = found = 0
    for steps in range(1, 9):
        distance, found = min(steps, 5), found | playable
        low |= playable * (distance & 1)
        middle |= playable * (distance >> 1 & 1)
        high |= playable * (distance >> 2)
        following = (
            shifted(playable & free, SUIT_STEP) & ~BASE_CARDS if homeward else packing_on(playable & free)
        )
        playable = following & ~found
    return low, middle, high


@jitable
def _value(bits: Distances, card: Cards) -> int:
    return (bits[0] & card != 0) + 2 * (bits[1] & card != 0) + 4 * (bits[2] & card != 0)


@jitable
def _distances(sets: _Sets, card: Cards) -> int:
    return _value(sets.from_home, card) * 6 + _value(sets.from_column, card)


@jitable
def _identity(sets: _Sets, card: Cards) -> int:
    """The card's height, and where its twin is: home, in the reserve, in the talon or in a column."""
    return height_of(card) * 4 + _value(sets.twin_states, card)


@jitable
def _add_talon(deal: Deal, order: Words, position: Position, sets: _Sets, rows: Words) -> int:
    playable = due_home(position.home) | packing_on(last_cards(position.columns))
    size = place = in_turn = playable_before = 0
    for card_number in order:
        card = 1 << card_number
        if card & position.talon:
            place += 1
            in_turn = in_turn + 1 if in_turn + 1 < deal.draw else 0  # 0 for the top card of a turn
            reached, depth = position.reach >> place & 1, (place > 3) + (place > 6) + (place > 15)
            access = (_distances(sets, card) * 3 + in_turn) * 2 + reached
            rows[size] = _TALON_ACCESS + access * 3 + min(playable_before, 2)
            rows[size + 1] = _TALON_PLACE + (_identity(sets, card) * 4 + depth) * 3 + in_turn
            playable_before += reached & (card & playable != 0)
            size += 2
    gaps = count(gaps_in(position))
    rows[size], rows[size + 1] = _TALON_SIZE + place, _MOBILITY + min(playable_before, 7) * 5 + gaps
    return size + 2


@jitable
def _add_hidden(position: Position, sets: _Sets, rows: Words, size: int) -> int:
    cards, in_play = sets.hidden, position.talon | last_cards(position.columns)
    while cards:
        card = cards & -cards
        cards ^= card
        ahead, holders = suit_below(card) & ~position.home, holders_of(card)
        access = _distances(sets, card) * 3 + min(2, count(ahead & sets.hidden))
        rows[size] = _HIDDEN_ACCESS + access * 4 + min(3, count(ahead) // 3)
        holding = count(holders & in_play) * 3 + count(holders & (sets.hidden | sets.top))
        rows[size + 1] = _HIDDEN_HOLDERS + _identity(sets, card) * 9 + holding
        size += 2
    return size


@jitable
def _add_column(position: Position, index: int, sets: _Sets, rows: Words, size: int) -> int:
    column = position.columns[index]
    first, last, own = first_card(column), last_card(column), column & EVERY_CARD
    cards, needed = own, 0
    while cards:
        card = cards & -cards
        cards ^= card
        needed |= suit_below(card) & ~(position.home | own)
        if card != last:
            rows[size] = _COVERED + _identity(sets, card) * 6 + _value(sets.from_home, card)
            size += 1
    rows[size] = _COLUMN_ENDS + height_of(first) * 13 + height_of(last)
    access = (_value(sets.from_column, first) * 6 + _value(sets.from_home, last)) * 4 + min(3, count(own) - 1)
    rows[size + 1] = _COLUMN_ACCESS + access * 3 + count(packing_on(last) & position.talon)
    covered = needed & sets.packed & ~last_cards(position.columns)
    needs = min(4, count(needed & sets.hidden)) * 7 + min(6, (count(needed) + 1) // 2)
    rows[size + 2] = _COLUMN_NEEDS + needs * 3 + min(2, count(covered))
    size += 3
    for other in range(4):
        if other != index and position.columns[other]:
            bridge = _bridge(position, first_card(position.columns[other]), last)
            if bridge >= 0:
                wraps = (
                    between(kind_of(first_card(position.columns[other])), kind_of(last)) | last
                ) & BASE_CARDS
                rows[size] = _COLUMN_BRIDGE + bridge * 2 + (wraps != 0)
                size += 1
    bridge = _bridge(position, sets.top, last) if sets.top else -1
    rows[size] = _TOP_BRIDGE + bridge
    return size + (bridge >= 0)


@jitable
def _bridge(position: Position, card: Cards, last: Cards) -> int:
    """How many cards must lie between the two, and how many of those the talon lacks. -1 if they are far apart."""
    cards = between(kind_of(card), kind_of(last))
    length, lacking = count(cards) // 2, count(cards & ~with_twins(position.talon)) // 2
    return length * 3 + min(2, lacking) if length < _LONGEST_BRIDGE else -1
