"""Opening a link."""

from django.db import transaction

from games.core.play import access, accounts, saving
from games.core.play.starting import player_for_new_deal
from games.core.players import rescues
from games.core.players.identity import Caller
from games.core.players.invitation import require_member
from games.core.players.models import Rescue
from games.core.store.models import Game
from games.core.store.recent import recent_games
from games.features.challenges import services as challenges
from games.features.links import services as links
from games.features.links.models import Link
from games.web.broadcast import push


def find(token: str, player_id: int | None) -> tuple[Link, Rescue | None]:
    """A rescue link opens as a player link does. On a private site, those are all that a stranger may open."""
    if rescue := rescues.find(links.digest_of(token)):
        return Link(kind="player", player=rescue.player), rescue
    link = links.find(token)
    if link.kind != "player":
        require_member(player_id)
    return link, None


def redeem(caller: Caller, link: Link) -> Game | None:
    """Returns the game to show next."""
    if link.kind == "challenge" and link.game:
        return challenges.accept(player_for_new_deal(caller).player_id, link.game)
    if link.kind == "player" or not link.game:
        accounts.merge(link.player_id, caller.ensure_player(link.player_id).player_id)
        if link.game_id:
            # Read the game again, since the merge may have changed it.
            return Game.objects.filter(pk=link.game_id).first()
        games = recent_games(link.player_id)
        return games.filter(version__gt=0).first() or games.first()
    who = caller.ensure_player()
    with transaction.atomic():  # if the game cannot be read, all this is rolled back
        saving.show(who.player_id, link.game)
        links.grant(link, who.player_id)
        push.recheck("device", who.device_id)  # the device's open sockets may now have more access
        return access.to_read(who, link.game.id)[0]
