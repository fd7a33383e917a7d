"""Keeping a deal secret while a game is `competing`. Its mode decides when that begins and ends."""

from typing import TypedDict

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.errors import Forbidden
from games.play.registry import mode_of
from games.rules.cards import pile_of
from games.rules.table import Table
from games.store.models import Game, Status


class VisibleDeal(TypedDict):
    seed: str | None
    deck: list[str] | None
    seen: list[str | None] | None


def visible_seed(game: Game) -> str | None:
    return None if game.competing else game.seed


def visible_deal(game: Game, table: Table) -> VisibleDeal:
    deck = pile_of(game.deck)
    if not game.competing:
        return VisibleDeal(seed=game.seed, deck=list(deck), seen=None)
    face_down = max(0, len(table.reserve) - 1)
    return VisibleDeal(seed=None, deck=None, seen=[*[None] * face_down, *deck[face_down:]])


def secret_decks(player_id: int) -> set[str]:
    """The decks that must not be sent to this player."""
    return set(_competing(player_id).values_list("deck", flat=True))


def secret_seeds(player_id: int) -> QuerySet[Game, str]:
    """Return the seeds that the player is competing on. Another player's game on one could reveal face-down cards."""
    return _competing(player_id).filter(status=Status.PLAYING).values_list("seed", flat=True)


def refuse_spoiler(player_id: int, game: Game) -> None:
    """Refuse to show another person's game to a player who is competing on the same deal."""
    if (
        mode_of(game).shares_deals
        and secret_seeds(player_id).filter(seed=game.seed).exclude(pk=game.pk).exists()
    ):
        raise Forbidden(_("You are playing this deal yourself. Finish your own game first."))


def _competing(player_id: int) -> QuerySet[Game]:
    return Game.objects.filter(player_id=player_id, competing=True)
