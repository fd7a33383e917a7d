"""What a move achieves, worked out from what shows. `games/features/coach/sentences.py` has the words."""

from enum import StrEnum, auto
from typing import NamedTuple

from games.fair.options import Option, options_of
from games.rules.cards import SUITS, Card
from games.rules.moves import TURN
from games.rules.outlook import is_shuffle
from games.rules.stock import never_turned, turn, within_reach
from games.rules.table import Table


class Aim(StrEnum):
    WINS = auto()
    CLEARS_RESERVE = auto()
    TURNS_UP_RESERVE = auto()
    EMPTIES_COLUMN = auto()
    SAFE = auto()
    MAKES_PLACE = auto()
    LETS_GO_HOME = auto()
    UNCOVERS = auto()
    BRINGS_UP = auto()
    OPENS_GAP = auto()
    EMPTIES_FOR_ANY = auto()
    GOES_HOME = auto()
    FILLS_GAP = auto()
    BUILDS = auto()
    FREES_RESERVE = auto()
    SHOWS_STOCK = auto()
    REARRANGES = auto()


class Purpose(NamedTuple):
    aim: Aim
    card: Card = ""  # the other card that the move helps


def purpose_of(table: Table, option: Option) -> Purpose:
    after, source = option.after(table), option.move[0]
    if option.move == TURN:
        return Purpose(Aim.SHOWS_STOCK)
    if after.won:
        return Purpose(Aim.WINS)
    if len(after.reserve) < len(table.reserve):
        if not after.reserve:
            return Purpose(Aim.CLEARS_RESERVE)
        if table.rules.open_reserve:
            return Purpose(Aim.FREES_RESERVE, after.reserve[-1])
        return Purpose(Aim.TURNS_UP_RESERVE if source == "r" else Aim.EMPTIES_COLUMN)
    if option.is_safe(table):
        return Purpose(Aim.SAFE)
    if after.columns.count(()) > table.columns.count(()) and (after.talon or table.rules.runs):
        return Purpose(Aim.EMPTIES_FOR_ANY if table.rules.runs else Aim.OPENS_GAP)
    if helped := _helps_another_card(table, option, after):
        return helped
    if option.goes_home:
        return Purpose(Aim.GOES_HOME)
    if is_shuffle(table, option.move):
        return Purpose(Aim.REARRANGES)
    return Purpose(Aim.BUILDS if option.onto(table) else Aim.FILLS_GAP)


def _helps_another_card(table: Table, option: Option, after: Table) -> Purpose | None:
    """Name a card that has a move after this one, and had no such move before."""
    seen = turn(table, _unseen_turns(table, option))
    had = {(each.card(seen), each.goes_home) for each in options_of(seen)}
    reached = within_reach(table)
    for following in options_of(after):
        card, source = following.card(after), following.move[0]
        if card == option.card(table) or (card, following.goes_home) in had:
            continue
        if source in (TURN, *SUITS) or is_shuffle(after, following.move):
            continue
        if not (following.goes_home or following.onto(after)):
            continue  # any card fits a gap
        if source == "w" and card not in reached:
            return Purpose(Aim.BRINGS_UP if following.turns else Aim.UNCOVERS, card)
        if following.goes_home:
            return Purpose(Aim.UNCOVERS if source == option.move[0] != "w" else Aim.LETS_GO_HOME, card)
        return Purpose(Aim.MAKES_PLACE, card)
    return None


def _unseen_turns(table: Table, option: Option) -> int:
    """A hint may turn up new stock cards on its way, and the player has seen them by the time of its card move."""
    return option.turns if never_turned(table) else 0
