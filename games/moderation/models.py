from django.db import models
from django.utils import timezone

from games.players.models import Player
from games.players.names import LONGEST_KEY


class Report(models.Model):
    """A complaint about a name, whoever has it. It is deleted once it has been dealt with."""

    reporter = models.ForeignKey(Player, models.CASCADE, related_name="reports", db_index=False)
    name = models.TextField()
    name_key = models.CharField(max_length=LONGEST_KEY, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["reporter", "name_key"], name="one_report_per_name")]
