from django.db import models

from games.core.store.models import Game


class Challenge(models.Model):
    """Links a friend's game (`answer`) to the game whose challenge link they opened (`challenger`)."""

    challenger = models.ForeignKey(Game, models.CASCADE, related_name="answers", db_index=False)
    answer = models.ForeignKey(Game, models.CASCADE, related_name="challenges")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["challenger", "answer"], name="one_tie_per_pair")]
