from django.db import models
from django.utils import timezone

from games.store.models import Game


class Proof(models.Model):
    """What the solver proved about one of a game's tables. It is a cache, and may be dropped."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="proofs")
    table = models.TextField()
    winning_line = models.TextField()  # empty when the table is lost
    found_at = models.DateTimeField(default=timezone.now, db_index=True)
