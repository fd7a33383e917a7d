from django.db import models

from games.core.players.models import Player


class LevelProgress(models.Model):
    """A level that a player has won, with their best result there."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="levels", db_index=False)
    level = models.PositiveSmallIntegerField()
    assisted = models.BooleanField()
    card_moves = models.PositiveIntegerField()
    seconds = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "level"], name="one_best_per_level")]

    @property
    def result(self) -> tuple[bool, int, int]:
        """Smaller is better."""
        return self.assisted, self.card_moves, self.seconds
