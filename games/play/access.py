"""Who may see a game, and who may move in it."""

from typing import Literal, TypedDict

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.links import services as links
from games.players.identity import Visitor
from games.players.models import Device
from games.races.room import look_at
from games.store.models import Game
from games.web.errors import Forbidden, NotFound
from games.web.rows import fetch_one

Access = Literal["own", "play", "watch"]


class AccessView(TypedDict):
    """`owner` is the name of the player whose game it is, or null for one's own."""

    access: Access
    owner: str | None


def access_view(game: Game, access: Access) -> AccessView:
    return AccessView(access=access, owner=None if access == "own" else game.player.name)


def find(who: Visitor | None, game_id: str) -> tuple[Game, Access]:
    """A stranger's game is as missing as one that never was."""
    if who and (game := fetch_one(Game, id=game_id)) and (access := _access(who, game)):
        return game, access
    raise NotFound(_("You have no such game."))


def _access(who: Visitor, game: Game) -> Access | None:
    if game.player_id == who.player_id:
        return "own"
    if Device.objects.filter(pk=who.device_id, player_id=game.player_id).exists():
        return "own"  # the players merged while this request was on its way
    if access := links.granted(who.player_id, game.id):
        refuse_spoiler(who.player_id, game)
    return access


def secret_seeds(player_id: int) -> QuerySet[Game, str]:
    """Someone else's table on one of these deals would show this player cards that they have not turned up."""
    return Game.objects.filter(player_id=player_id, competing=True, status="playing").values_list(
        "seed", flat=True
    )


def refuse_spoiler(player_id: int, game: Game) -> None:
    if (game.daily or game.race) and secret_seeds(player_id).filter(seed=game.seed).exclude(
        pk=game.pk
    ).exists():
        raise Forbidden(_("You are playing this deal yourself. Finish your own game first."))


def to_read(who: Visitor | None, game_id: str) -> tuple[Game, Access]:
    game, access = find(who, game_id)
    if game.race and game.competing and look_at(game.race).race.status == "finished":
        game.refresh_from_db()  # its time ran out just now
    return game, access


def to_play(who: Visitor | None, game_id: str) -> Game:
    game, access = find(who, game_id)
    if access == "watch":
        raise Forbidden(_("You are watching this game, so you cannot play in it."))
    return game
