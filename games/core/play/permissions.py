"""What each kind of viewer may do with a game. The routes enforce these rules, and the game's JSON lists them."""

from functools import cache
from typing import Any, TypedDict

from django.utils.translation import gettext_lazy as _

from games.core.play.registry import Access, WhyNot, features, mode_of
from games.core.store.models import Game
from games.web.errors import Forbidden, Message

ONLY_WHILE_PLAYING = ("move", "resign", "hint")  # afterwards the answer is `game_over`, not `forbidden`

WATCHER_CANNOT_PLAY = _("You are watching this game, so you cannot play in it.")
WATCHER_CANNOT_ASK = _("You are watching this game, so you cannot use the coach in it.")
ONLY_OWNER_PUTS_AWAY = _("Only a game's owner can put it away.")


class Permissions(TypedDict):
    """The actions that are allowed now, for each kind of access."""

    own: list[str]
    play: list[str]
    watch: list[str]


@cache
def actions() -> dict[str, WhyNot]:
    return {
        **dict.fromkeys(("move", "resign"), _why_no_play),
        **dict.fromkeys(("hint", "review"), _why_no_help),
        "retry": lambda game, _access: mode_of(game).why_not_yet(game, "retry") if game.competing else None,
        **{action: why_not for feature in features() for action, why_not in feature.actions.items()},
        "put_away": lambda _game, access: None if access == "own" else ONLY_OWNER_PUTS_AWAY,
    }


def _why_no_play(game: Game, access: Access) -> Message | None:
    return WATCHER_CANNOT_PLAY if access == "watch" else None


def _why_no_help(game: Game, access: Access) -> Message | None:
    if access == "watch" and game.playing:
        return WATCHER_CANNOT_ASK
    return mode_of(game).why_not_yet(game, "help") if game.competing else None


def permissions_of(game: Game) -> Permissions:
    possible = [each for each in actions().items() if game.playing or each[0] not in ONLY_WHILE_PLAYING]

    def allowed(access: Access) -> list[str]:
        return [action for action, why_not in possible if why_not(game, access) is None]

    return Permissions(own=allowed("own"), play=allowed("play"), watch=allowed("watch"))


def require(game: Game, access: Access, action: str) -> None:
    if (reason := actions()[action](game, access)) is not None:
        raise Forbidden(reason)


def list_actions_in_schema(result: dict[str, Any], **unused: object) -> dict[str, Any]:
    """A drf-spectacular hook. Features add actions, so the type `Permissions` cannot list them."""
    for field in result["components"]["schemas"]["Permissions"]["properties"].values():
        field["items"]["enum"] = sorted(actions())
    return result
