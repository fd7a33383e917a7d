from django.db import models

from games.core.players.models import Player
from games.core.store.models import Game


class Award(models.Model):
    """A win that earned an achievement or a star which its player did not have yet.

    After a merge a player may have a name twice. The earlier row is then the one that counts.
    """

    # A constraint would make the winning move lock its player after its game, which could deadlock with a merge.
    player = models.ForeignKey(Player, models.CASCADE, related_name="awards", db_constraint=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    name = models.CharField(max_length=24)
    at = models.DateTimeField()


class UncheckedWin(models.Model):
    """A win that an earlier release stored, until it has been checked for awards."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
