"""Opening a link."""

from django.db import transaction
from django.http import HttpRequest

from games.broadcast import push
from games.links import services as links
from games.links.models import Link
from games.play import access, accounts, challenges
from games.play.starting import dealing_to
from games.players.identity import enrol
from games.store.models import Game
from games.store.recent import recent_games


def redeem(request: HttpRequest, link: Link) -> Game | None:
    """The game to show next."""
    if link.kind == "player" or not link.game:
        accounts.merge(link.player_id, enrol(request, link.player_id).player_id)
        if link.game_id:
            return Game.objects.filter(pk=link.game_id).first()  # as the merge left it
        games = recent_games(link.player_id)
        return games.filter(version__gt=0).first() or games.first()
    if link.kind == "challenge":
        return challenges.answer(dealing_to(request).player_id, link.game)
    who = enrol(request)
    with transaction.atomic():  # a refusal takes the grant back
        links.grant(link, who.player_id)
        push.recheck("device", who.device_id)  # a socket on the game's race may now have a seat
        return access.to_read(who, link.game.id)[0]
