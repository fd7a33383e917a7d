"""How a game stands, and which of a player's games counts in a contest. Every route reports these answers."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

from games.core.store.models import Game, Status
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


def first_entered(games: Iterable[Game]) -> Game | None:
    """Of one player's games in a contest, the first to move a card counts, and nothing later can change that.

    A game that ends with no card move is entered when it ends. Until any is entered, the first dealt stands in.
    """
    return min(
        games,
        key=lambda game: (not game.entered_at, game.entered_at or game.started_at, game.pk),
        default=None,
    )
