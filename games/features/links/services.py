"""Making, finding and revoking links."""

from typing import Literal

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from games.core.play import access
from games.core.play.registry import Access
from games.core.players.identity import Caller
from games.core.store.models import Game
from games.features.links.models import Grant, Kind, Link
from games.web.broadcast import push
from games.web.errors import Message, NotFound
from games.web.ids import TOKEN_LENGTH, digest, random_text
from games.web.limits import rates

ONLY_OWNER_LINKS = _("Only a game's owner can make links to it.")


def why_no_link(game: Game, viewer: Access) -> Message | None:
    return None if viewer == "own" else ONLY_OWNER_LINKS


def create(caller: Caller, kind: Kind, game_id: str | None, recovery: bool) -> tuple[Link, str]:
    """Returns the link and its token. Only the token's digest is stored."""
    action = "challenge" if kind == "challenge" else "link"
    game = None if game_id is None else access.to_do(caller.visitor, game_id, action)
    who = caller.ensure_player()
    rates.count_new_link(*caller.requester)
    token = random_text(TOKEN_LENGTH)
    fields = {"kind": kind, "player_id": who.player_id, "game": game, "recovery": recovery}
    return Link.objects.create(token_digest=digest(token), **fields), token


def digest_of(token: str) -> str:
    """Characters after the token are ignored, because chat apps sometimes add them to a link."""
    return digest(token.strip()[:TOKEN_LENGTH])


def find(token: str) -> Link:
    wanted = digest_of(token)
    found = Link.objects.filter(Q(token_digest=wanted) | Q(code_token_digest=wanted), player__deleting=False)
    if link := found.select_related("game", "player").first():
        return link
    raise NotFound(_("This link has been revoked, or was not copied whole."))


def own(player_id: int | None, link_id: str) -> Link:
    if link := Link.objects.filter(pk=link_id, player_id=player_id or 0).select_related("game").first():
        return link
    raise NotFound(_("You have no such link."))


@transaction.atomic
def revoke(player_id: int, link_id: str) -> None:
    link = own(player_id, link_id)
    link.delete()
    if link.game:
        push.recheck("game", link.game.id)
        if link.game.race:  # a guest sees the race from the seat of that game
            push.recheck("race", link.game.race)


def grant(link: Link, player_id: int) -> None:
    if link.player_id != player_id:
        Grant.objects.get_or_create(link=link, player_id=player_id)


def granted(player_id: int, game_id: str) -> Literal["play", "watch"] | None:
    kinds = set(
        Grant.objects.filter(player_id=player_id, link__game=game_id).values_list("link__kind", flat=True)
    )
    return "play" if "game" in kinds else "watch" if kinds else None


def playable_by_link(player_id: int) -> QuerySet[Game]:
    """Other players' games that this one may play."""
    return Game.objects.filter(links__grants__player_id=player_id, links__kind="game")
