"""A newcomer's first game comes with the home page. A GET stores nothing, so the page sends it back, signed."""

from typing import Any, TypedDict

from django.core import signing
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from games.core.play import registry, saving
from games.core.play.registry import Started
from games.core.play.serializers import GameJson, game_json
from games.core.store.models import Game
from games.web.errors import Invalid
from games.web.ids import new_id

SALT = "offer"


class Offered(TypedDict):
    game: GameJson
    offer: str


def make() -> Offered | None:
    """None if no feature has a first game."""
    if not (fields := next(filter(None, (each.first_game() for each in registry.features())), None)):
        return None
    fields = {**fields, "id": new_id()}
    return Offered(game=game_json(saving.unsaved(**fields)), offer=signing.dumps(fields, salt=SALT))


def read(offer: str) -> dict[str, Any]:
    try:
        return dict(signing.loads(offer, salt=SALT))
    except signing.BadSignature:
        raise _no_longer_open() from None


def stored(player_id: int | None, fields: dict[str, Any]) -> Started | None:
    """The game, if this player has taken the offer already."""
    game = Game.objects.filter(pk=fields["id"], player_id=player_id or 0).first()
    return Started(game, new=False) if game else None


def take(player_id: int, fields: dict[str, Any]) -> Started:
    # If the first answer was lost, so was its cookie, and the game is with a player whom no browser has.
    untouched = Game.objects.filter(pk=fields["id"], revision=0, in_totals=False).exclude(player_id=player_id)
    try:
        with transaction.atomic():
            untouched.delete()
            return Started(saving.create(player_id, **fields))
    except IntegrityError:
        if another_tabs := stored(player_id, fields):
            return another_tabs
        raise _no_longer_open() from None


def _no_longer_open() -> Invalid:
    return Invalid(_("This deal is no longer on offer. Start a new game."))
