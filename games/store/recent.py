"""Which game a player comes back to."""

from django.db.models import F, QuerySet
from django.utils import timezone

from games.players.models import Player
from games.store.models import Game, Status


def recent_games(player_id: int) -> QuerySet[Game]:
    """Last played first. It leaves out what was put away, and deals that lay untouched when two players merged.

    A new device is dealt level 1 on its first visit, and that deal must not hide the progress that a link brings.
    """
    games = Game.objects.filter(player_id=player_id, put_away_at=None)
    return games.exclude(
        version=0,
        status=Status.PLAYING,
        started_at__lt=F("player__merged_at"),
        player__merged_at__isnull=False,
    ).order_by("-played_at")


def put_away_newcomers_deals(*merging: Player) -> None:
    """Of two players who merge, one may only have turned the stock on a new device. Those deals hide no progress."""
    newcomers = [player for player in merging if not player.games.filter(card_moves__gt=0).exists()]
    if len(newcomers) == 1:
        looked_at = newcomers[0].games.filter(version__gt=0, status=Status.PLAYING, competing=False)
        looked_at.update(put_away_at=timezone.now(), revision=F("revision") + 1)
