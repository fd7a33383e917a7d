"""Every way to begin a game. A request is checked before it creates a player."""

from typing import Any, NamedTuple

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.daily import services as daily
from games.daily.deals import deal_for
from games.levels import services as levels
from games.levels.catalogue import draw_of
from games.play import access
from games.players.identity import Visitor, asker, enrol, visitor
from games.pool.dealer import winnable_seed
from games.rules.deal import random_seed, tidy_seed
from games.rules.errors import BadSeed
from games.store import saving, totals
from games.store.models import Game
from games.web import limits
from games.web.errors import Forbidden, Invalid

DEFAULT_DRAW = 3


class Started(NamedTuple):
    game: Game
    new: bool = True


def start(request: HttpRequest, wish: dict[str, Any]) -> Started:
    if "retry" in wish:
        game, right = access.to_read(visitor(request), wish["retry"])
        _require_draw(wish, game.draw)
        return _retry(request, game, right)
    if "daily" in wish:
        deal = deal_for(daily.begun_date(wish["daily"]), asker(request))
        _require_draw(wish, deal.draw)
        return Started(*daily.start(dealing_to(request).player_id, deal))
    if "level" in wish:
        who = visitor(request)
        levels.require_open(who.player_id if who else None, wish["level"])
        _require_draw(wish, draw_of(wish["level"]))
        if (
            who
            and wish.get("resume")
            and (unfinished := levels.unfinished_game(who.player_id, wish["level"]))
        ):
            return Started(unfinished, new=False)
        return Started(levels.start(dealing_to(request).player_id, wish["level"]))
    draw = wish.get("draw", DEFAULT_DRAW)
    if "seed" in wish:
        try:
            seed = tidy_seed(wish["seed"])
        except BadSeed as reason:
            raise Invalid(_(str(reason))) from None
        return Started(saving.create(dealing_to(request).player_id, seed, draw))
    player_id, winnable = dealing_to(request).player_id, wish.get("winnable", True)
    seed = winnable_seed(draw) if winnable else random_seed()
    return Started(saving.create(player_id, seed, draw, winnable=winnable))


def dealing_to(request: HttpRequest) -> Visitor:
    """Who gets a new deal, within the rate limit."""
    who = enrol(request)
    limits.spend_new_game(*asker(request))
    totals.add_older_games(who.player_id)
    return who


def _require_draw(wish: dict[str, Any], draw: int) -> None:
    if wish.get("draw", draw) != draw:
        raise Invalid(_("draw: This deal is played at draw %(draw)d.") % {"draw": draw})


def _retry(request: HttpRequest, game: Game, right: access.Access) -> Started:
    if game.competing:
        raise Forbidden(_("A ranked attempt or a race cannot be retried until it is over."))
    if game.level and right == "own":
        return Started(levels.start(dealing_to(request).player_id, game.level, game.seed))
    return same_deal(dealing_to(request).player_id, game)


def same_deal(player_id: int, game: Game) -> Started:
    """A daily deal goes by the daily's rules, so it may well be the player's ranked attempt."""
    if game.daily:
        return Started(*daily.start(player_id, deal_for(game.daily)))
    return Started(
        saving.create(player_id, game.seed, game.draw, winnable=game.winnable or game.status == "won")
    )
