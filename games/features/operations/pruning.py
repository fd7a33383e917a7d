"""Removes abandoned rows. It never removes a player's progress, or anything that they typed."""

from datetime import datetime, timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, Max, OuterRef, Q, QuerySet
from django.utils import timezone

from games.core.players.models import Device, Player
from games.core.players.session import expired_before
from games.core.store.models import Game
from games.core.store.modes import ModeName
from games.features.races.models import Race, RaceKind, RaceStatus, Seat
from games.web.db.batches import BATCH, in_batches

# Any other free game has a seed or a deck that a person chose, and may be its only copy.
DEALT_BY_THE_SERVER = ~Q(mode=ModeName.FREE) | Q(seed__regex=r"^[0-9a-f]{32}$")
# A game, or a player, stays if any of these refers to it.
KEEP_A_GAME = ("links", "answers", "challenges", "own_puzzles")
KEEP_A_PLAYER = (
    *("devices", "games", "links", "levels", "seats"),
    *("memberships", "seen_puzzles", "reports", "reports_against"),
)


def prunable(days: int) -> dict[str, QuerySet[Any]]:
    """Return the rows in the order of removal. A player is prunable only after their games and sessions are gone."""
    idle_since = timezone.now() - timedelta(days=days)
    games = Game.objects.filter(DEALT_BY_THE_SERVER, card_moves=0, played_at__lt=idle_since)
    players = Player.objects.filter(created_at__lt=idle_since)
    # If nobody moved a card in a finished race, its games are pruned first, and then the race has no players.
    raced = Seat.objects.filter(Q(game__card_moves__gt=0) | ~Q(race__status=RaceStatus.FINISHED))
    games = games.filter(~Exists(raced.filter(race=OuterRef("race"))))
    people = Seat.objects.filter(race=OuterRef("pk"), kind="player").filter(
        # Racing Demon has no games: the seat itself is the player's record.
        Q(game__isnull=False) | Q(race__kind=RaceKind.DEMON, player__isnull=False)
    )
    return {
        "games with no card move": games.filter(**dict.fromkeys(KEEP_A_GAME)),
        "races that never started": Race.objects.filter(status=RaceStatus.WAITING, created_at__lt=idle_since),
        "finished races with no player left": Race.objects.filter(
            ~Exists(people), status=RaceStatus.FINISHED
        ),
        "expired logins of operators": Session.objects.filter(expire_date__lte=timezone.now()),
        "expired sessions": _expired_sessions(idle_since),
        "players with nothing stored": players.filter(**dict.fromkeys(KEEP_A_PLAYER)),
    }


def _expired_sessions(idle_since: datetime) -> QuerySet[Device]:
    """A session is a player's only key, so today's clock is not trusted: a game from long enough ago gives the time."""
    then = Game.objects.filter(started_at__lt=idle_since).aggregate(latest=Max("started_at"))["latest"]
    return Device.objects.filter(seen_at__lte=expired_before(then)) if then else Device.objects.none()


def remove(rows: QuerySet[Any]) -> int:
    removed = 0
    ids = list(rows.values_list("pk", flat=True))

    @transaction.atomic
    def remove_batch() -> bool:
        nonlocal removed, ids
        batch, ids = ids[:BATCH], ids[BATCH:]
        # Lock the rows and apply the filter again, because a player may have used one since the list was made.
        list(rows.model._default_manager.select_for_update().filter(pk__in=batch).order_by("pk").values("pk"))
        removed += rows.filter(pk__in=batch).delete()[1].get(rows.model._meta.label, 0)
        return bool(ids)

    in_batches(remove_batch)
    return removed
