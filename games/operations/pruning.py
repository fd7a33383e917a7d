"""Removing what nobody will miss. Progress is never touched."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.players.models import Device, Player
from games.players.session import expired_before
from games.races.models import Race
from games.store.models import Game

BATCH = 500  # small transactions, so that moves go on being saved meanwhile


def prunable(days: int) -> dict[str, QuerySet[Any]]:
    """In the order to remove them: a player is empty only once their empty games and old sessions are gone."""
    idle_since = timezone.now() - timedelta(days=days)
    return {
        "games with no card move": Game.objects.filter(
            card_moves=0, played_at__lt=idle_since, race="", links=None, answers=None, challenges=None
        ),
        "races that never started": Race.objects.filter(status="waiting", created_at__lt=idle_since),
        "expired sessions": Device.objects.filter(seen_at__lte=expired_before()),
        "players with nothing stored": Player.objects.filter(
            created_at__lt=idle_since, devices=None, links=None, games=None, levels=None, seats=None
        ),
    }


def remove(rows: QuerySet[Any]) -> int:
    removed = 0
    ids = list(rows.values_list("pk", flat=True))
    for at in range(0, len(ids), BATCH):
        with transaction.atomic():
            # Lock, then ask again: someone may have come back to one of these since the list was made.
            batch = list(rows.model._default_manager.select_for_update().filter(pk__in=ids[at : at + BATCH]))
            _total, by_model = rows.filter(pk__in=[row.pk for row in batch]).delete()
        removed += by_model.get(rows.model._meta.label, 0)
    return removed
