"""The hooks through which code calls the features above it. A feature's `feature.py` subclasses Feature or Mode.

A feature that needs one below it just imports it. Hooks are called in the order of `games/features/__init__.py`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import Any, Literal, NamedTuple

from django.core.exceptions import ImproperlyConfigured
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from rest_framework.fields import Field

from games.core.players.identity import Caller
from games.core.players.models import Player
from games.core.store.models import Game
from games.core.store.modes import NO_DETAILS, ModeDetails, ModeName
from games.fair.findings import Findings
from games.web.errors import Message

Access = Literal["own", "play", "watch"]
WhyNot = Callable[[Game, Access], Message | None]  # why a viewer may not do something, or None if they may

SECRET_DEAL = _("The deal is secret until this contest is over.")


class Place(NamedTuple):
    path: str
    icon: str
    name: Message


class Tab(NamedTuple):
    place: str  # the path of its place
    path: str
    name: Message


class Started(NamedTuple):
    game: Game
    new: bool = True


class Saved(NamedTuple):
    json: Mapping[str, object]  # the game, as the request is answered
    most_home: int | None  # the most cards home during the change, or None if nothing changed


class Feature:
    places: Sequence[Place] = ()  # what it adds to the site's navigation
    tabs: Sequence[Tab] = ()  # its pages within a place
    limits: Mapping[str, int] = {}  # sent to the browser with every page
    actions: Mapping[str, WhyNot] = {}  # what it lets a viewer do with a game, as listed in the game's `may`
    # Each runs in a thread of every server process, and returns the seconds to wait before its next run.
    background_tasks: Sequence[Callable[[], float]] = ()

    def guest_access(self, player_id: int, game_id: str) -> Literal["play", "watch"] | None:
        """What this player may do in another player's game."""
        return None

    def shared_games(self, player_id: int) -> Q:
        """A filter for the games that Games lists as shared with this player."""
        return Q()

    def next_game(self, player_id: int | None, last: Game | None) -> dict[str, Any] | None:
        """The body of `POST /games` that the home page sends when there is no game to continue."""
        return None

    def first_game(self) -> dict[str, Any] | None:
        """The fields of the game that a newcomer is sent with the home page, as JSON values. Never a secret deal."""
        return None

    def after_win(self, game: Game) -> None:
        """Called in the transaction of the winning move of any game. Its player may not be locked."""

    # One feature calls these, for those above it.

    def after_analysis(self, game: Game, findings: Findings) -> None:
        """Called each time a new line of this game has been graded."""

    def after_attempt_change(self, player_id: int, day: date) -> None:
        """Called in the transaction that changed the player's result on this date's board."""

    def names_in(self, circle: str) -> Mapping[int, str]:
        """The names by which the players in one of this feature's groups know one another, by player id."""
        return {}

    def win_rate(self, player_id: int) -> float | None:
        """The share of random draw-3 deals that the player would win, if that is known without a search."""
        return None

    # A player's data. The id is 0 for a visitor who has no player yet.

    profile_type: type | None = None  # a TypedDict of what `profile` returns, for the OpenAPI schema
    export_type: type | None = None  # the same for `export`

    def profile(self, player_id: int, today: date) -> Mapping[str, object]:
        """Fields to add to `GET /me`."""
        return {}

    def export(self, player_id: int) -> Mapping[str, Iterable[object]]:
        """Lists to add to `GET /me/export`. Read long ones with `export.each` or `export.values`."""
        return {}

    def after_rename(self, player_id: int) -> None:
        """Called after a player's name changes. Push it to the sockets that show it."""

    def after_listing_change(self, player_id: int) -> None:
        """Called after a player becomes a bot, or the operator hides or shows the player or one of their results."""

    def merge_batch(self, kept: Player, joining: Player) -> bool:
        """Move one batch of rows, and return whether any moved. A merge repeats this, each time in a transaction."""
        return False

    def merge_before_games(self, kept: Player, joining: Player) -> None:
        """In a merge's last transaction, move the rows that must be locked before games are."""

    def merge(self, kept: Player, joining: Player) -> None:
        """Move the other rows, now that all the games belong to `kept`. Next, `joining` and its rows are deleted."""

    def delete_batch(self, player: Player) -> bool:
        """Delete one batch of a player's rows, and return whether there were any. Other rows are deleted by cascade."""
        return False


class Mode(Feature):
    """A feature with its own kind of game. The defaults are the rules of a free game.

    A game that is created with `competing=True` keeps its deal secret.
    """

    name = ModeName.FREE
    # Fields to add to `POST /games`. A request selects this mode by giving the field that has the mode's name.
    start_fields: Mapping[str, "Field[Any, Any, Any, Any]"] = {}
    shares_deals = False  # whether players compete on one deal, and so cannot open each other's games yet
    uses_server_clock = False  # whether a game is timed by the server's clock alone, pauses included

    def start(self, caller: Caller, options: Mapping[str, Any]) -> Started:
        """Check the options, then get the player with `starting.player_for_new_deal`, and call `saving.create`."""
        raise NotImplementedError

    def deal_again(self, player_id: int, game: Game, own: bool) -> Started | None:
        """Start another game on the same deal. Return None to start a free game instead."""
        return None

    def details(self, game: Game) -> ModeDetails:
        """The mode's fields in the game's JSON."""
        return NO_DETAILS

    def why_not_yet(self, game: Game, wanted: Literal["help", "retry"]) -> Message | None:
        """Why a game whose deal is secret cannot have a hint or a review, or be retried. None allows it."""
        return SECRET_DEAL

    def stays_secret(self, game: Game) -> bool:
        """Whether a secret deal is still secret after this game is won or resigned."""
        return False

    def open_contests(self) -> Mapping[str, str]:
        """The seed of each contest in which any player may now begin a ranked attempt, by the contest's id."""
        return {}

    def contest_of(self, game: Game) -> str | None:
        """The id of the contest whose deal this game was dealt as, even if it has closed."""
        return None

    def ranked_play_outlasts(self, game: Game, moment: datetime) -> bool:
        """Whether this is a ranked attempt, and neither it nor its contest had ended by that moment."""
        return False

    def before_read(self, game: Game) -> None:
        """Called before a game is read. Apply any deadline that has passed, and reload `game` if it changed."""

    def check_turn(self, game: Game, now: datetime) -> None:
        """Raise an ApiError if the player must wait before they move."""

    def run_change(self, game: Game, apply: Callable[[Game, datetime], Saved]) -> Saved:
        """Call `apply`, which works out a change and saves it. Override this to hold a lock around it."""
        self.before_read(game)
        return apply(game, timezone.now())

    def needs_after_change(self, game: Game, changed: Mapping[str, Any]) -> bool:
        """Whether a change needs `after_change`, which costs a transaction. `changed` has the new values."""
        return False

    def after_change(self, game: Game, before: Mapping[str, Any]) -> None:
        """Called in the change's transaction. `before` has the old values. If the game ended, its player is locked."""


_features: list[Feature] = []
_modes: dict[str, Mode] = {Mode.name: Mode()}


def register(feature: Feature) -> None:
    if isinstance(feature, Mode) and _modes.setdefault(feature.name, feature) is not feature:
        raise ImproperlyConfigured(f"{type(feature).__name__} needs a `name` that no other mode has.")
    _features.append(feature)


def features() -> Sequence[Feature]:
    return _features


def modes() -> list[Mode]:
    return [feature for feature in _features if isinstance(feature, Mode)]


def mode_of(game: Game) -> Mode:
    return _modes[game.mode]


def open_contests() -> dict[str, str]:
    return {contest: seed for mode in modes() for contest, seed in mode.open_contests().items()}
