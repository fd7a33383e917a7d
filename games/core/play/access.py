"""Finds a game for a visitor, and works out their access to it."""

from typing import TypedDict

from django.db.models import Q
from django.utils.translation import gettext as _

from games.core.play import permissions, registry
from games.core.play.registry import Access
from games.core.play.secrecy import refuse_spoiler
from games.core.players.identity import Visitor
from games.core.players.models import Device
from games.core.store.models import Game
from games.web.db.rows import fetch_one
from games.web.errors import NotFound


class AccessJson(TypedDict):
    """`owner` is the name of the player whose game it is, or null for one's own."""

    access: Access
    owner: str | None


def access_json(game: Game, access: Access) -> AccessJson:
    return AccessJson(access=access, owner=None if access == "own" else game.player.name)


def find(who: Visitor | None, game_id: str) -> tuple[Game, Access]:
    """A game that the visitor may not see is reported as not found."""
    if who and (game := fetch_one(Game, id=game_id)) and (access := _access(who, game)):
        return game, access
    raise NotFound(_("You have no such game."))


def _access(who: Visitor, game: Game) -> Access | None:
    if game.player_id == who.player_id:
        return "own"
    merged = Q(player_id=game.player_id) | Q(player__merging_into=game.player_id)
    if Device.objects.filter(merged, pk=who.device_id).exists():
        return "own"  # the players are being merged, or were merged during this request
    for feature in registry.features():
        if access := feature.guest_access(who.player_id, game.id):
            refuse_spoiler(who.player_id, game)
            return access
    return None


def to_read(who: Visitor | None, game_id: str) -> tuple[Game, Access]:
    game, access = find(who, game_id)
    registry.mode_of(game).before_read(game)
    return game, access


def to_do(who: Visitor | None, game_id: str, action: str) -> Game:
    """The game, if the visitor may do this with it."""
    # Moves and resignations skip `before_read`, because the mode's `run_change` brings the game up to date.
    game, access = find(who, game_id) if action in ("move", "resign") else to_read(who, game_id)
    permissions.require(game, access, action)
    return game
