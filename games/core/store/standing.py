"""How a game stands, and whether it counts in each contest. Every route reports these answers, and decides none."""

from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from games.core.store.models import Game, Status
from games.core.store.modes import Count
from games.rules.outlook import has_dead_column, is_only_shuffling, is_stuck
from games.rules.table import Table


class State(StrEnum):
    """A game that is `no_moves`, `blocked` or `shuffling` is stuck: it cannot be won, but an undo can revive it."""

    PLAYING = "playing"
    NO_MOVES = "no_moves"
    BLOCKED = "blocked"  # all the cards are on the table, and a column can never clear
    SHUFFLING = "shuffling"  # cards can only go to and fro
    WON = "won"
    RESIGNED = "resigned"
    ENDED = "ended"

    @property
    def has_result(self) -> bool:
        """Whether it is stuck or over."""
        return self != State.PLAYING

    @property
    def is_over(self) -> bool:
        return self in (State.WON, State.RESIGNED, State.ENDED)


def state_of(game: Game) -> State:
    return state_from(game.status, game.table)


def state_from(status: str, table: str) -> State:
    """For a query that reads only these two of a game's columns."""
    return _state_in_play(table) if status == Status.PLAYING else State(status)


@lru_cache(maxsize=1024)  # one change is reported several times
def _state_in_play(text: str) -> State:
    table = Table.from_text(text)
    if is_stuck(table):
        return State.NO_MOVES
    if not (table.talon or table.reserve) and has_dead_column(table):
        return State.BLOCKED
    return State.SHUFFLING if is_only_shuffling(table) else State.PLAYING


# Which of a player's games counts


def first_entered(games: Iterable[Game]) -> Game | None:
    """Of one player's games in a contest, the first to move a card counts, and nothing later can change that.

    A game that ends with no card move is entered when it ends. Until any is entered, the first dealt stands in.
    """
    return min(
        games,
        key=lambda game: (not game.entered_at, game.entered_at or game.started_at, game.pk),
        default=None,
    )


# The daily board and clubs


class BoardEntry(NamedTuple):
    """A ranked attempt as its board has it. That stops changing when the board closes."""

    assisted: bool
    home: int
    card_moves: int
    unlisted: str  # empty, or BOT, HIDDEN or REMOVED


# The entries that a board, or a club, shows. Clubs are not public, so they still show a hidden player.
_COUNTED_IN_CLUBS = ("", Count.HIDDEN)
ON_BOARD = Q(unlisted="", card_moves__gt=0)
IN_CLUBS = Q(unlisted__in=_COUNTED_IN_CLUBS, card_moves__gt=0)


def daily_counts(game: Game, entry: BoardEntry | None, closes_at: datetime) -> dict[str, Count]:
    """`entry` is None unless the game is its player's ranked attempt."""
    if not entry:
        return dict.fromkeys(
            ("daily", "clubs"), Count.CLOSED if game.started_at >= closes_at else Count.PRACTICE
        )
    closed, current = timezone.now() >= closes_at, (game.assisted, game.home, game.card_moves)
    if not closed:  # the entry follows the game, but may be saved after it
        entry = BoardEntry(*current, entry.unlisted)
    count = Count.COUNTS if entry[:3] == current else Count.LATE
    final = is_final(state_of(game), closed)
    return {
        "daily": Count(entry.unlisted) if entry.unlisted else _why_unmoved(entry, final) or count,
        "clubs": why_not_in_clubs(entry, final) or count,
    }


def why_not_in_clubs(entry: BoardEntry, final: bool) -> Count | None:
    return _why_unmoved(entry, final) if entry.unlisted in _COUNTED_IN_CLUBS else Count(entry.unlisted)


def _why_unmoved(entry: BoardEntry, final: bool) -> Count | None:
    return Count.NO_MOVE if final and not entry.card_moves else None


def is_final(state: State, closed: bool) -> bool:
    """Whether a result in a contest can no longer change."""
    return closed or state.is_over
