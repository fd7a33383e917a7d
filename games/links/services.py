"""Making, finding and revoking links."""

from typing import Literal

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.broadcast import push
from games.links.models import Grant, Link
from games.players.models import Player
from games.store.models import Game
from games.web.batches import BATCH, next_batch
from games.web.errors import Forbidden, NotFound
from games.web.ids import digest, random_text

TOKEN_LENGTH = 24  # 142 bits


def create(player_id: int, kind: str, game: Game | None, recovery: bool = False) -> tuple[Link, str]:
    """The link and its token, which is known only now."""
    if kind == "challenge" and game and (game.playing or game.competing):
        raise Forbidden(_("Finish the game, and any race that it is in, before you challenge a friend."))
    token = random_text(TOKEN_LENGTH)
    fields = {"kind": kind, "player_id": player_id, "game": game, "recovery": recovery}
    return Link.objects.create(token_digest=digest(token), **fields), token


def find(token: str) -> Link:
    """Whatever a chat stuck on the end of the token is ignored."""
    found = Link.objects.filter(token_digest=digest(token.strip()[:TOKEN_LENGTH])).select_related(
        "game", "player"
    )
    if link := found.filter(player__deleting=False).first():
        return link
    raise NotFound(_("This link has been revoked, or was not copied whole."))


@transaction.atomic
def revoke(player_id: int, link_id: str) -> None:
    link = Link.objects.filter(pk=link_id, player_id=player_id).first()
    if not link:
        raise NotFound(_("You have no such link."))
    link.delete()
    if link.game:
        push.recheck("game", link.game.id)
        if link.game.race:
            push.recheck("race", link.game.race)


def grant(link: Link, player_id: int) -> None:
    if link.player_id != player_id:
        Grant.objects.get_or_create(link=link, player_id=player_id)


def granted(player_id: int, game_id: str) -> Literal["play", "watch"] | None:
    kinds = set(
        Grant.objects.filter(player_id=player_id, link__game=game_id).values_list("link__kind", flat=True)
    )
    return "play" if "game" in kinds else "watch" if kinds else None


def lent_games(player_id: int) -> QuerySet[Game]:
    """Other players' games that this one may play."""
    return Game.objects.filter(links__grants__player_id=player_id, links__kind="game")


def shared_games(player_id: int) -> QuerySet[Game]:
    """Other players' games that this one may play or watch."""
    granted_ids = Grant.objects.filter(player_id=player_id).values("link__game")
    return Game.objects.filter(pk__in=granted_ids).exclude(player_id=player_id)


def answers_to(challenger: Game) -> QuerySet[Game]:
    return Game.objects.filter(challenges__challenger=challenger)


def challengers_of(answer: Game) -> QuerySet[Game]:
    return Game.objects.filter(answers__answer=answer)


def move_old_links(kept: Player, joining: Player) -> bool:
    """For a merge. False when only the newest are left."""
    for rows in (joining.links.order_by("-created_at"), _grants_to_move(kept, joining).order_by("-pk")):
        if (batch := next_batch(rows, leave=BATCH)) is not None:
            batch.update(player=kept)
            return True
    return False


def merge(kept: Player, joining: Player) -> None:
    joining.links.update(player=kept)
    _grants_to_move(kept, joining).update(player=kept)


def _grants_to_move(kept: Player, joining: Player) -> QuerySet[Grant]:
    return joining.grants.exclude(link__in=kept.grants.values("link"))


def delete_some(player: Player) -> bool:
    """False when none was left."""
    if (links := next_batch(player.links.all())) is not None:
        for game_id in set(links.filter(grants__isnull=False).values_list("game", flat=True)):
            push.recheck("game", game_id)
        links.delete()
        return True
    grants = next_batch(player.grants.all())
    return grants is not None and bool(grants.delete())
