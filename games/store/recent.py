"""Which game a player comes back to."""

from django.db.models import F, QuerySet

from games.store.models import Game


def recent_games(player_id: int) -> QuerySet[Game]:
    """Last played first. It leaves out what was put away, and deals that lay untouched when two players merged.

    A new device is dealt level 1 on its first visit, and that deal must not hide the progress that a link brings.
    """
    games = Game.objects.filter(player_id=player_id, put_away_at=None)
    return games.exclude(
        version=0, status="playing", started_at__lt=F("player__merged_at"), player__merged_at__isnull=False
    ).order_by("-played_at")
