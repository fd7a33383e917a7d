from django.db import models

from games.core.players.models import Player
from games.core.store.models import Game
from games.features.daily.counting import BoardEntry


class DailyDeal(models.Model):
    """Written when first needed. Its seed and draw never change."""

    date = models.DateField(primary_key=True)
    seed = models.CharField(max_length=64)
    draw = models.PositiveSmallIntegerField()
    # Whether the deal has its weekday's difficulty. Null until it has been graded.
    fits_plan = models.BooleanField(null=True)


class Par(models.Model):
    """The shortest win found for a date's deal, and the fair coach's game on it. It is written once."""

    deal = models.OneToOneField(DailyDeal, models.CASCADE, primary_key=True)
    line = models.TextField()
    lower_bound = models.PositiveSmallIntegerField()  # no win has fewer card moves
    coach_line = models.TextField()
    coach_home = models.PositiveSmallIntegerField()


class Unlisted(models.TextChoices):
    """Why an attempt is not on the leaderboard."""

    BOT = "bot"
    HIDDEN = "hidden"  # its player is
    REMOVED = "removed"


class Attempt(models.Model):
    """A ranked attempt's row on the leaderboard. It is updated from its game until the leaderboard closes."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="attempt")
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts", db_index=False)
    date = models.DateField()
    assisted = models.BooleanField(default=False)
    home = models.PositiveSmallIntegerField(default=1)
    card_moves = models.PositiveIntegerField(default=0)
    seconds = models.PositiveIntegerField(default=0)
    first_move_at = models.DateTimeField(null=True)  # the time of the first card move
    unlisted = models.CharField(max_length=7, choices=Unlisted, default="")

    class Meta:
        verbose_name = "daily result"
        constraints = [models.UniqueConstraint(fields=["player", "date"], name="one_ranked_attempt")]
        indexes = [
            models.Index(
                fields=["date", "unlisted", "assisted", "-home", "card_moves", "game"], name="board_order"
            )
        ]

    @property
    def entry(self) -> BoardEntry:
        return BoardEntry(self.assisted, self.home, self.card_moves, self.unlisted)
