"""The hooks through which the core calls each feature. A feature's `feature.py` subclasses Feature or Mode.

`games/features/__init__.py` lists the features. When the core calls a hook on several features, it uses that order.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from django.core.exceptions import ImproperlyConfigured
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from rest_framework.fields import Field

from games.core.players.identity import Caller
from games.core.players.models import Player
from games.core.store.models import Game
from games.core.store.modes import NO_DETAILS, ModeDetails, ModeName

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from games.core.play.changes import Saved
    from games.fair.findings import Findings

SECRET_DEAL = _("The deal is secret until this contest is over.")


class MenuItem(NamedTuple):
    path: str
    icon: str
    name: "StrOrPromise"


class Started(NamedTuple):
    game: Game
    new: bool = True


class Feature:
    menu: Sequence[MenuItem] = ()
    limits: Mapping[str, int] = {}  # sent to the browser with every page
    # Each runs in a thread of every server process, and returns the seconds to wait before its next run.
    background_tasks: Sequence[Callable[[], float]] = ()

    # Access

    def guest_access(self, player_id: int, game_id: str) -> Literal["play", "watch"] | None:
        """What this player may do in another player's game."""
        return None

    def shared_games(self, player_id: int) -> Q:
        """Return a filter for the games that My games lists as shared with this player."""
        return Q()

    def next_game(self, player_id: int | None, last: Game | None) -> dict[str, Any] | None:
        """The body of `POST /games` that the home page sends when there is no game to continue."""
        return None

    def open_contests(self) -> Mapping[str, str]:
        """The seed of each contest in which any player may now begin a ranked attempt, by the contest's id."""
        return {}

    def after_analysis(self, game: Game, findings: "Findings") -> None:
        """Called each time the coach has graded a new line of this game."""

    def names_in(self, circle: str) -> Mapping[int, str]:
        """The names by which players know one another in a circle of this feature's, such as a club, by player id."""
        return {}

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

    # A merge calls `merge_batch` until it returns False, each time in a new transaction. One last transaction then
    # calls `merge_before_games`, moves the remaining games, and calls `merge`. Then `joining` and its rows are deleted.

    games_merged_last = Q()  # games that must not move before the last transaction

    def merge_batch(self, kept: Player, joining: Player) -> bool:
        """Move one batch of rows, if a player can have very many. Return whether any moved."""
        return False

    def merge_before_games(self, kept: Player, joining: Player) -> None:
        """Move the rows that must be locked before games are."""

    def merge(self, kept: Player, joining: Player) -> None:
        """Move the other rows. Both players' games now belong to `kept`."""

    def delete_batch(self, player: Player) -> bool:
        """Delete one batch of a player's rows, and return whether there were any. Other rows are deleted by cascade."""
        return False

    # `canfield prune` removes an unplayed game, or a player with no game, only if it meets every feature's condition.

    prunable_games = Q()
    prunable_players = Q()

    def prunable(self, idle_since: datetime) -> Mapping[str, QuerySet[Any]]:
        """Return the feature's own rows to prune, keyed by the description that `canfield prune` prints."""
        return {}


class Mode(Feature):
    """A feature with its own kind of game. The defaults are the rules of a free game.

    A game that is created with `competing=True` keeps its deal secret.
    """

    name = ModeName.FREE
    # Fields to add to `POST /games`. A request selects this mode by giving the field that has the mode's name.
    start_fields: Mapping[str, "Field[Any, Any, Any, Any]"] = {}
    # Whether players compete on one deal. If so, they cannot open each other's games while they compete.
    shares_deals = False
    # Whether a game is timed by the server's clock alone, pauses included.
    uses_server_clock = False

    def start(self, caller: Caller, options: Mapping[str, Any]) -> Started:
        """Check the options, then get the player with `starting.player_for_new_deal`, and call `saving.create`."""
        raise NotImplementedError

    def deal_again(self, player_id: int, game: Game, own: bool) -> Started | None:
        """Start a game on the same deal, for a retry or a challenge. Return None to start a free game instead."""
        return None

    def details(self, game: Game) -> ModeDetails:
        return NO_DETAILS

    def why_no_coach(self, game: Game) -> "StrOrPromise | None":
        return SECRET_DEAL if game.competing else None

    def why_no_retry(self, game: Game) -> "StrOrPromise | None":
        return SECRET_DEAL if game.competing else None

    def contest_of(self, game: Game) -> str | None:
        """The id of the contest whose deal this game was dealt as, even if it has closed. See `open_contests`."""
        return None

    def ranked_play_outlasts(self, game: Game, moment: datetime) -> bool:
        """Whether this is a ranked attempt, and neither it nor its contest had ended by that moment."""
        return False

    def stays_secret(self, game: Game) -> bool:
        """Whether a secret deal is still secret after this game is won or resigned."""
        return False

    def before_read(self, game: Game) -> None:
        """Called before a game is read. Apply any deadline that has passed, and reload `game` if it changed."""

    def run_change(self, game: Game, apply: "Callable[[Game, datetime], Saved]") -> "Saved":
        """Call `apply`, which works out a change and saves it. Override this to hold a lock around it."""
        return apply(game, timezone.now())

    def needs_after_change(self, game: Game, changed: Mapping[str, Any]) -> bool:
        """Whether a change needs `after_change`, which costs a transaction. `changed` has the new values."""
        return False

    def after_change(self, game: Game, before: Mapping[str, Any]) -> None:
        """Called in the change's transaction. `before` has the old values. If the game ended, its player is locked."""

    def after_access_ended(self, game: Game) -> None:
        """Called when a guest loses access to this game. Tell the mode's own sockets to check their access again."""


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
