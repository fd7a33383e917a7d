"""Opening a link."""

from django.db import transaction
from django.http import HttpRequest

from games.links import services as links
from games.links.models import Link
from games.play import access, accounts, challenges
from games.play.starting import dealing_to
from games.players.identity import enrol
from games.store.models import Game


def redeem(request: HttpRequest, link: Link) -> Game | None:
    """The game to show next."""
    if link.kind == "player" or not link.game:
        accounts.merge(link.player_id, enrol(request, link.player_id).player_id)
        games = Game.objects.filter(player_id=link.player_id).order_by("-played_at")
        return (games.filter(pk=link.game_id) if link.game_id else games).first()  # as the merge left it
    if link.kind == "challenge":
        return challenges.answer(dealing_to(request).player_id, link.game)
    who = enrol(request)
    with transaction.atomic():  # a refusal takes the grant back
        links.grant(link, who.player_id)
        return access.to_read(who, link.game.id)[0]
