"""What each kind of viewer may do with a game. The routes enforce these rules, and the game's JSON lists them."""

from typing import TYPE_CHECKING, Literal, TypedDict, get_args

from django.utils.translation import gettext_lazy as _

from games.core.play.registry import mode_of
from games.core.store.models import Game
from games.web.errors import Forbidden

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Access = Literal["own", "play", "watch"]
Action = Literal["move", "resign", "hint", "review", "retry", "link", "challenge", "put_away"]

ACTIONS: tuple[Action, ...] = get_args(Action)
ONLY_WHILE_PLAYING = ("move", "resign", "hint")  # afterwards the answer is `game_over`, not `forbidden`

WATCHER_CANNOT_PLAY = _("You are watching this game, so you cannot play in it.")
WATCHER_CANNOT_ASK = _("You are watching this game, so you cannot use the coach in it.")
ONLY_OWNER_LINKS = _("Only a game's owner can make links to it.")
ONLY_OWNER_PUTS_AWAY = _("Only a game's owner can put it away.")
FINISH_FIRST = _("Finish the game, and any race that it is in, before you challenge a friend.")


class Permissions(TypedDict):
    """The actions that are allowed now, for each kind of access."""

    own: list[Action]
    play: list[Action]
    watch: list[Action]


def permissions_of(game: Game) -> Permissions:
    possible = [action for action in ACTIONS if game.playing or action not in ONLY_WHILE_PLAYING]

    def allowed(access: Access) -> list[Action]:
        return [action for action in possible if _why_forbidden(game, access, action) is None]

    return Permissions(own=allowed("own"), play=allowed("play"), watch=allowed("watch"))


def require(game: Game, access: Access, action: Action) -> None:
    if (reason := _why_forbidden(game, access, action)) is not None:
        raise Forbidden(reason)


def _why_forbidden(game: Game, access: Access, action: Action) -> "StrOrPromise | None":
    match action:
        case "move" | "resign":
            return WATCHER_CANNOT_PLAY if access == "watch" else None
        case "hint" | "review":
            return (
                WATCHER_CANNOT_ASK if access == "watch" and game.playing else mode_of(game).why_no_coach(game)
            )
        case "retry":
            return mode_of(game).why_no_retry(game)
        case "put_away":
            return None if access == "own" else ONLY_OWNER_PUTS_AWAY
        case "link" | "challenge" if access != "own":
            return ONLY_OWNER_LINKS
        case "challenge" if game.playing or game.competing:
            return FINISH_FIRST
    return None
