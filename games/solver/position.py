"""The search's form of a table: a few integers.

The search has no move for turning the stock. A move names a card and its destination, and a talon card can be played
whenever some number of turns would bring it to the top of the waste.
"""

from typing import NamedTuple

from games.solver.cardset import EVERY_CARD, Cards, Words, count, due_home, holders_of, number_of
from games.solver.column import (
    Columns,
    cards_in,
    column_holding,
    column_of_one,
    first_cards,
    joined,
    last_cards,
    replaced,
    without_last,
)
from games.solver.compiled import jitable

Move = int  # the card's number, plus 64 times its place: the number of the card it goes on, HOME or GAP
HOME, GAP = 52, 53
MOVE_BITS = 12


class Deal(NamedTuple):
    """The parts of a game that no move changes."""

    draw: int
    taps: int  # bits 0, draw, 2 × draw…
    no_packing_on: Cards  # cards on which nothing may be packed; empty under our rules
    reserve: Words  # the top card, by the number of cards left
    turned_before: Words  # by card number, the talon cards that are turned before it


class Position(NamedTuple):
    columns: Columns
    home: Cards
    talon: Cards
    reserve: int  # how many cards are left
    turned: int  # the size of the waste
    reach: int  # bit n is set if turning can make the waste n cards
    locked: Cards  # used only in the relaxed game


@jitable
def write_position(row: Words, position: Position) -> None:
    """Fill a row's first nine words. `locked` is left out, since only one search needs it."""
    row[0], row[1], row[2], row[3] = position.columns
    _, row[4], row[5], row[6], row[7], row[8], _ = position


@jitable
def read_position(row: Words, locked: Cards) -> Position:
    return Position((row[0], row[1], row[2], row[3]), row[4], row[5], row[6], row[7], row[8], locked)


@jitable
def move_of(card: Cards, place: int) -> Move:
    return number_of(card) | place << 6


@jitable
def card_of(move: Move) -> Cards:
    return 1 << (move & 63)


@jitable
def place_of(move: Move) -> int:
    return move >> 6 & 63


@jitable
def reserve_top(deal: Deal, position: Position) -> Cards:
    return int(deal.reserve[position.reserve])


@jitable
def gaps_in(position: Position) -> int:
    """Return a bit for each empty column."""
    gaps = 0
    for index in range(4):
        gaps |= (position.columns[index] == 0) << index
    return gaps


@jitable
def turned_before(deal: Deal, card: Cards) -> Cards:
    return int(deal.turned_before[number_of(card)])


@jitable
def waste_size(deal: Deal, position: Position, card: Cards) -> int:
    """The size of the waste when that talon card is on top."""
    return count(position.talon & turned_before(deal, card)) + 1


@jitable
def reach_from(deal: Deal, size: int, turned: int) -> int:
    """Return `Position.reach`: the waste sizes in the rest of this pass, in later passes, and at the last card."""
    return (deal.taps << turned | deal.taps | 1 << size) & (2 << size) - 2


@jitable
def taps_to(deal: Deal, position: Position, card: Cards) -> int:
    """How often the stock must be turned before the card can be played."""
    if not card & position.talon:
        return 0
    size, wanted, draw = count(position.talon), waste_size(deal, position, card), deal.draw
    ahead = wanted - position.turned
    if ahead >= 0 and (wanted == size or deal.taps >> ahead & 1):
        return (ahead + draw - 1) // draw
    return (size - position.turned + draw - 1) // draw + 1 + (wanted + draw - 1) // draw


@jitable
def safe_cards(position: Position) -> Cards:
    """Return the cards that can go home now and on which no card could ever be packed."""
    columns = position.columns
    cannot_move_alone = position.home | cards_in(columns) & ~first_cards(columns) & ~position.talon
    return due_home(position.home) & ~holders_of(EVERY_CARD & ~cannot_move_alone)


@jitable
def is_legal(deal: Deal, position: Position, move: Move) -> bool:
    """This assumes that the card fits its destination by rank and colour, and that only a talon card goes to a gap."""
    card, place, columns = card_of(move), place_of(move), position.columns
    if place == HOME:
        movable, has_place = last_cards(columns), card & due_home(position.home) != 0
    elif place == GAP:
        movable, has_place = 0, min(columns) == 0
    else:
        target = column_holding(columns, 1 << place & last_cards(columns))
        movable, has_place = first_cards(columns), target >= 0 and not columns[target] & card
    if card & position.talon:
        return has_place and position.reach >> waste_size(deal, position, card) & 1 != 0
    return has_place and card & (movable | reserve_top(deal, position)) != 0


@jitable
def target_of(columns: Columns, move: Move) -> int:
    """The index of the column that the move adds to, or -1."""
    if place_of(move) == GAP:
        for index in range(4):
            if not columns[index]:
                return index
    return -1 if place_of(move) == HOME else column_holding(columns, 1 << place_of(move))


@jitable
def after(deal: Deal, position: Position, move: Move) -> Position:
    """The position after a legal move and its refill."""
    columns, home, talon, reserve, turned, reach, _ = position
    card = card_of(move)
    source, target = column_holding(columns, card), target_of(columns, move)
    if target < 0:
        home |= card
    else:
        pile = columns[source] if source >= 0 else column_of_one(card)
        columns = replaced(columns, target, joined(columns[target], pile))

    if card & talon:
        turned = waste_size(deal, position, card) - 1
        talon ^= card
        reach = reach_from(deal, count(talon), turned)
    elif source < 0:
        reserve -= 1
    else:
        left = without_last(columns[source]) if target < 0 else 0
        if reserve and not left:
            left = column_of_one(reserve_top(deal, position))
            reserve -= 1
        columns = replaced(columns, source, left)
    return Position(columns, home, talon, reserve, turned, reach, 0)
