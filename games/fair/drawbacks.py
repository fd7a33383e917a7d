"""What a move gives up that a better one keeps. It is said when no fault is found, and is not a proven cause."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from games.fair.options import Option
from games.rules.cards import ALL_CARDS, SUITS, Card, height
from games.rules.stock import never_turned, within_reach
from games.rules.table import Table


class Loss(StrEnum):
    """Stored analyses hold these values."""

    HOME = auto()  # the card leaves its foundation
    REACH = auto()  # `other` no longer comes up in the stock
    HOLDER = auto()  # the card goes home, so `other` cannot go on it
    PLACE = auto()  # `other` fits the card that is covered
    COVERED = auto()  # `other` is the card that is covered
    GAP = auto()


class Drawback(NamedTuple):
    loss: Loss
    other: Card = ""


def drawback_of(table: Table, worse: Option, better: Option) -> Drawback | None:
    card, onto, after = worse.card(table), worse.onto(table), worse.after(table)
    if worse.move[0] in SUITS:
        return Drawback(Loss.HOME)
    if worse.move[0] == "w" and table.draw > 1 and not never_turned(table):
        lost = within_reach(better.after(table)) & set(after.talon) - within_reach(after)
        if lost:
            return Drawback(Loss.REACH, _nearest_home(table, lost))
    if worse.goes_home:
        held = _may_need(table, card)
        return Drawback(Loss.HOLDER, _nearest_home(table, held)) if held else None
    if onto == better.onto(table) and onto:
        return None
    if not onto:
        return Drawback(Loss.GAP) if after.columns.count(()) < better.after(table).columns.count(()) else None
    rivals = [each for each in _may_need(table, onto) if each != card]
    return Drawback(Loss.PLACE, _nearest_home(table, rivals)) if rivals else Drawback(Loss.COVERED, onto)


def _may_need(table: Table, place: Card) -> list[Card]:
    """The cards that fit on `place`, and have neither a place yet nor a way home."""
    placed = {card for column in table.columns for card in column[1:]}
    return [
        card
        for card in ALL_CARDS
        if table.rules.packs_on(card, place) and card not in placed and cards_before(table, card) > 0
    ]


def _nearest_home(table: Table, cards: Iterable[Card]) -> Card:
    return min(cards, key=lambda card: (cards_before(table, card), card))


def cards_before(table: Table, card: Card) -> int:
    """How many more cards must go home before this one can."""
    return height(card, table.base) - len(table.foundation(card[1]))
