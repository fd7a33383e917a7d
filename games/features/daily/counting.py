"""Whether a game of a daily deal counts on the board and in clubs. Every route reports these answers."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from games.core.store.models import Game
from games.core.store.modes import Count
from games.core.store.standing import State, state_of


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
