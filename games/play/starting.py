"""Every way to begin a game. A request is checked before it creates a player."""

from typing import Any, NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.daily import services as daily
from games.daily.deals import deal_for
from games.levels import services as levels
from games.play import access
from games.players.identity import enrol, visitor
from games.pool.dealer import winnable_seed
from games.rules.deal import random_seed, tidy_seed
from games.rules.errors import BadSeed
from games.store import saving
from games.store.models import Game
from games.web import limits
from games.web.errors import Forbidden, Invalid

DEFAULT_DRAW = 3


class Started(NamedTuple):
    game: Game
    new: bool = True


def start(request: HttpRequest, wish: dict[str, Any]) -> Started:
    if "retry" in wish:
        return _retry(request, wish["retry"])
    if "daily" in wish:
        deal = deal_for(daily.begun_date(wish["daily"]))
        return Started(*daily.start(dealing_to(request), deal))
    if "level" in wish:
        who = visitor(request)
        levels.require_open(who.player_id if who else None, wish["level"])
        return Started(levels.start(dealing_to(request), wish["level"]))
    draw = wish.get("draw", DEFAULT_DRAW)
    if "seed" in wish:
        try:
            seed = tidy_seed(wish["seed"])
        except BadSeed as reason:
            raise Invalid(_(str(reason))) from None
        return Started(saving.create(dealing_to(request), seed, draw))
    player_id, winnable = dealing_to(request), wish.get("winnable", True)
    seed = winnable_seed(draw) if winnable else random_seed()
    return Started(saving.create(player_id, seed, draw, winnable=winnable))


def dealing_to(request: HttpRequest) -> int:
    """The player who gets a new deal, within the rate limit."""
    player_id = enrol(request).player_id
    limits.NEW_GAMES.spend(player_id)
    return player_id


def _retry(request: HttpRequest, game_id: str) -> Started:
    game, right = access.to_read(visitor(request), game_id)
    if game.competing:
        raise Forbidden(_("A ranked attempt or a race cannot be retried until it is over."))
    if game.level and right == "own":
        return Started(levels.start(dealing_to(request), game.level, game.seed))
    return same_deal(dealing_to(request), game)


def same_deal(player_id: int, game: Game) -> Started:
    """A daily deal goes by the daily's rules, so it may well be the player's ranked attempt."""
    if game.daily:
        return Started(*daily.start(player_id, deal_for(game.daily)))
    return Started(
        saving.create(player_id, game.seed, game.draw, winnable=game.winnable or game.status == "won")
    )
