from django.db import models

from games.store.models import Game


class Challenge(models.Model):
    """Ties a friend's game to the one whose challenge link they opened."""

    challenger = models.ForeignKey(Game, models.CASCADE, related_name="answers", db_index=False)
    answer = models.ForeignKey(Game, models.CASCADE, related_name="challenges")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["challenger", "answer"], name="one_tie_per_pair")]
