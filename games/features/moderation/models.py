from django.db import models
from django.utils import timezone

from games.core.players.models import NameKind, Player
from games.core.players.names import LONGEST_KEY


class Report(models.Model):
    """A complaint about one player's or club's name. Only the operator's actions delete it.

    For a club's name, `player` is who owned the club then. A player's deletion empties `name` as well as `player`.
    """

    reporter = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="reports")
    kind = models.CharField(max_length=8, choices=NameKind, default=NameKind.NICKNAME)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="reports_against")
    club_id = models.CharField(max_length=16, default="")  # empty for a nickname; the club may have ended
    name = models.TextField()
    name_key = models.CharField(max_length=LONGEST_KEY, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)

    def with_same_subject(self) -> "models.QuerySet[Report]":
        return Report.objects.filter(
            kind=self.kind, player=self.player_id, club_id=self.club_id, name_key=self.name_key
        )
