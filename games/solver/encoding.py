"""Converts the rules engine's tables to the search's integers, and the search's moves back to text."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from games.rules.cards import ALL_CARDS, RANKS, SUITS, Card, height, is_red
from games.rules.table import Table
from games.solver.cardset import BASE_CARDS, Cards, Words, number
from games.solver.column import column_holding, column_of
from games.solver.compiled import jitable
from games.solver.position import (
    GAP,
    HOME,
    Deal,
    Move,
    Position,
    after,
    card_of,
    reach_from,
    taps_to,
    target_of,
)

_SOURCES, _TARGETS = "wr1234", "f1234"
_TEXTS = tuple(source + target for source in _SOURCES for target in _TARGETS)
_TEXT_COUNT, _TARGET_COUNT = len(_TEXTS), len(_TARGETS)


@cache
def _numbers(base: str) -> dict[Card, int]:
    return {card: number(height(card, base), is_red(card), card[1] in "HS") for card in ALL_CARDS}


@cache
def _taps(draw: int) -> int:
    return sum(1 << size for size in range(0, 53, draw))


def encode(table: Table, pack_on_base: bool = True) -> tuple[Deal, Position]:
    """No column may have more than 26 cards."""
    numbers = _numbers(table.base)
    turned_before, talon = [0] * 52, 0
    for card in table.talon:
        turned_before[numbers[card]] = talon
        talon |= 1 << numbers[card]
    reserve = [0, *(1 << numbers[card] for card in table.reserve)]
    deal = Deal(
        draw=table.draw,
        taps=_taps(table.draw),
        no_packing_on=0 if pack_on_base else BASE_CARDS,
        reserve=np.array(reserve, np.int64),
        turned_before=np.array(turned_before, np.int64),
    )

    first, second, third, fourth = (
        column_of(sum(1 << numbers[card] for card in pile), numbers[pile[0]] // 2, numbers[pile[-1]] // 2)
        if pile
        else 0
        for pile in table.columns
    )
    base = RANKS.index(table.base)
    home = sum(
        1 << numbers[RANKS[(base + step) % 13] + suit]
        for suit, cards in zip(SUITS, table.foundations, strict=True)
        for step in range(cards)
    )
    reach = reach_from(deal, len(table.talon), table.turned)
    columns = (first, second, third, fourth)
    return deal, Position(columns, home, talon, len(table.reserve), table.turned, reach, 0)


def card_set(table: Table, cards: Iterable[Card]) -> Cards:
    return sum(1 << _numbers(table.base)[card] for card in cards)


@cache
def cards_by_number(base: str) -> dict[int, Card]:
    return {number: card for card, number in _numbers(base).items()}


def encode_move(table: Table, card: Card, onto: Card | None, goes_home: bool) -> Move:
    numbers = _numbers(table.base)
    return numbers[card] | (HOME if goes_home else numbers[onto] if onto else GAP) << 6


def turning_order(table: Table) -> Words:
    """The numbers of the talon's cards."""
    return np.array([_numbers(table.base)[card] for card in table.talon], np.int64)


@jitable
def spell_out(deal: Deal, position: Position, line: Words, length: int) -> None:
    """Rewrite each move in place as a number of stock turns, a source pile and a target pile, for `decode`."""
    for index in range(length):
        move = int(line[index])
        card = card_of(move)
        source = 0 if card & position.talon else column_holding(position.columns, card) + 2
        text = source * _TARGET_COUNT + target_of(position.columns, move) + 1
        line[index] = taps_to(deal, position, card) * _TEXT_COUNT + text
        position = after(deal, position, move)


def decode(line: Words) -> list[tuple[int, str]]:
    """Each card move, with the number of stock turns before it."""
    return [(step // _TEXT_COUNT, _TEXTS[step % _TEXT_COUNT]) for step in line.tolist()]
