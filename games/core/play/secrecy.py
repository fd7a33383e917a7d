"""Keeping a deal secret while a game is `competing`. Its mode decides when that begins and ends."""

from functools import reduce
from operator import or_
from typing import TypedDict

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext_lazy as _

from games.core.play.registry import mode_of, open_contests
from games.core.store.models import Game, Status
from games.core.store.modes import contest_has_closed
from games.rules.deal import RESERVE_SIZE, deck_for
from games.rules.same_deal import deal_key
from games.rules.table import Table
from games.web.errors import Forbidden

OWN_GAME_FIRST = _("You are playing this deal yourself. Finish your own game first.")


class VisibleDeal(TypedDict):
    seed: str | None
    deck: list[str] | None
    seen: list[str | None] | None


def visible_seed(game: Game) -> str | None:
    return None if game.competing else game.seed or None


def visible_deal(game: Game, table: Table) -> VisibleDeal:
    deck = game.cards
    if not game.competing:
        return VisibleDeal(seed=visible_seed(game), deck=list(deck), seen=None)
    face_down = max(0, len(table.reserve) - 1)
    return VisibleDeal(seed=None, deck=None, seen=[*[None] * face_down, *deck[face_down:]])


def secret_keys(player_id: int) -> set[str]:
    """The keys of the deals whose decks must not be sent to this player."""
    return {deal_key(game.cards) for game in _competing(player_id).only("deck")}


def contested_games(player_id: int, path: str) -> Q:
    """A filter for games on a deal that this player competes on, or that anyone still may. `path` leads to a game.

    The face-down cards are not compared, or the result would confirm a guess at them.
    """
    decks = [deck_for(seed) for seed in open_contests().values()]
    decks += [game.cards for game in _competing(player_id).only("deck")]
    same = (Q((f"{path}deck__endswith", "".join(deck[RESERVE_SIZE - 1 :]))) for deck in decks)
    return reduce(or_, same, Q(pk__in=[]))


def without_spoilers(player_id: int, games: QuerySet[Game]) -> QuerySet[Game]:
    """Leave out the games on a deal that the player is competing on, since they could reveal face-down cards."""
    return games.exclude(Exists(_competing_on(player_id, OuterRef("seed"), OuterRef("deck"))))


def is_spoiler(player_id: int, game: Game) -> bool:
    """Whether this is another person's game in a contest that the player is still playing in."""
    own = _competing_on(player_id, game.seed, game.deck).exclude(pk=game.pk)
    return mode_of(game).shares_deals and own.exists()


def refuse_spoiler(player_id: int, game: Game) -> None:
    if is_spoiler(player_id, game):
        raise Forbidden(OWN_GAME_FIRST)


def _competing_on(player_id: int, seed: str | OuterRef, deck: str | OuterRef) -> QuerySet[Game]:
    """The deck tells apart the deals that have no seed. Matching by the deck alone would confirm a guess at it."""
    return _competing(player_id).filter(status=Status.PLAYING, seed=seed, deck=deck)


def _competing(player_id: int) -> QuerySet[Game]:
    return Game.objects.filter(player_id=player_id, competing=True).exclude(contest_has_closed())
