"""Finds the game that a returning player should see."""

from django.db.models import F, QuerySet
from django.utils import timezone

from games.core.players.models import Player
from games.core.store.models import Game, Status


def recent_games(player_id: int) -> QuerySet[Game]:
    """Return the player's games, last played first, without those put away or still unplayed at the last merge.

    A new device is dealt a game on its first visit. After a merge, that deal must not hide the game in progress.
    """
    games = Game.objects.filter(player_id=player_id, put_away_at=None)
    return games.exclude(
        version=0,
        status=Status.PLAYING,
        started_at__lt=F("player__merged_at"),
        player__merged_at__isnull=False,
    ).order_by("-played_at")


def put_away_newcomers_deals(*merging: Player) -> None:
    """If just one of two merging players has never moved a card, put away the games in which they turned the stock.

    Otherwise those games would be the most recent, and would hide the other player's game in progress.
    """
    newcomers = [player for player in merging if not player.games.filter(card_moves__gt=0).exists()]
    if len(newcomers) == 1:
        looked_at = newcomers[0].games.filter(version__gt=0, status=Status.PLAYING, competing=False)
        looked_at.update(put_away_at=timezone.now(), revision=F("revision") + 1)
