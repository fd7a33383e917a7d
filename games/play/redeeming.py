"""Opening a link."""

from django.db import transaction
from django.http import HttpRequest

from games.links import services as links
from games.links.models import Link
from games.play import access, accounts, challenges
from games.play.opening import last_played
from games.play.starting import dealing_to
from games.players.identity import Visitor, enrol
from games.store.models import Game


def redeem(request: HttpRequest, link: Link) -> Game | None:
    """The game to show next."""
    if link.kind == "player" or not link.game:
        who = enrol(request, link.player_id)
        accounts.merge(link.player_id, who.player_id)
        who = Visitor(link.player_id, who.device_id)
        game = link.game or last_played(who)
        return access.to_read(who, game.id)[0] if game else None
    if link.kind == "challenge":
        return challenges.answer(dealing_to(request), link.game)
    who = enrol(request)
    with transaction.atomic():  # a refusal takes the grant back
        links.grant(link, who.player_id)
        return access.to_read(who, link.game.id)[0]
